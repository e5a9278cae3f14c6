"""Answers the task runner as Airflow 3's supervisor and API server would.

A test holds these answers against a real scheduler. A question that is not known here goes to a person.
"""

from __future__ import annotations

import json
import re
from typing import Any

from airflow.sdk.exceptions import AirflowRuntimeError, ErrorType
from airflow.sdk.execution_time import comms

from harness.probe.runs.run import TriggerRequest
from harness.probe.world.placeholders import Placeholders
from harness.probe.world.recorder import NeedsOutsideWorld

NEED_NO_ANSWER = frozenset(
    "DeferTask MaskSecret RescheduleTask RetryTask SetRenderedFields "
    "SetRenderedMapIndex SucceedTask TaskState".split()
)


def build(model: Any, **values: Any) -> Any:
    """From the values that this version's model has a field for."""
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    unset = {name: None for name, field in fields.items() if field.is_required()}
    return model(**{**unset, **{name: value for name, value in values.items() if name in fields}})


class StoredRun:
    def __init__(self, dag: Any, model: Any) -> None:
        self.model = model
        self.states: dict[tuple[str, int], str | None] = {(task_id, -1): None for task_id in dag.task_ids}
        self.xcoms: dict[tuple[str, str], dict[int, str]] = {}

    @property
    def date(self) -> Any:
        return self.model.logical_date or self.model.run_after


class ApiServer:
    placeholders: Placeholders
    run: StoredRun

    def __init__(self, triggers: list[TriggerRequest]) -> None:
        self.skips: list[str] = []
        self._triggers = triggers
        self._runs: list[StoredRun] = []

    def begin(self, dag: Any, model: Any) -> None:
        self.run = StoredRun(dag, model)
        self._runs.append(self.run)

    def expand(self, task_id: str, count: int) -> None:
        del self.run.states[task_id, -1]
        self.run.states.update(dict.fromkeys((task_id, index) for index in range(count)))

    def upstream_map_indexes(self, task: Any, index: int) -> dict[str, Any]:
        """Airflow 3.1 is told these. Later versions work them out."""
        found: dict[str, Any] = {}
        for upstream in task.upstream_list:
            group = upstream.get_closest_mapped_task_group()
            if not group:
                found[upstream.task_id] = None
            elif group is task.get_closest_mapped_task_group():
                found[upstream.task_id] = index
            else:
                indexes = (each for task_id, each in self.run.states if task_id == upstream.task_id)
                found[upstream.task_id] = sorted(indexes)
        return found

    def send(self, msg: Any) -> Any:
        name = type(msg).__name__
        if name in NEED_NO_ANSWER:
            return None
        method = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()
        if not hasattr(self, f"_{method}"):
            raise NeedsOutsideWorld(f"it asks Airflow something that QA cannot answer ({name})")
        return getattr(self, f"_{method}")(msg)

    async def asend(self, msg: Any) -> Any:
        return self.send(msg)

    def _runs_matching(self, msg: Any) -> list[StoredRun]:
        ids, dates = getattr(msg, "run_ids", None), getattr(msg, "logical_dates", None)
        return [
            run
            for run in self._runs
            if run.model.dag_id == msg.dag_id
            and (not ids or run.model.run_id in ids)
            and (not dates or run.model.logical_date in dates)
        ]

    def _named_run(self, msg: Any) -> StoredRun | None:
        return next((run for run in self._runs_matching(msg) if run.model.run_id == msg.run_id), None)

    def _xcoms(self, msg: Any) -> list[tuple[int, Any]]:
        """Map index and value, oldest run first."""
        named = self._named_run(msg)
        runs = [named] if named else []
        if named and getattr(msg, "include_prior_dates", False):
            runs = [run for run in self._runs_matching(msg) if run.date <= named.date]
        stored = (run.xcoms.get((msg.task_id, msg.key), {}) for run in sorted(runs, key=lambda run: run.date))
        return [(index, json.loads(text)) for each in stored for index, text in each.items()]

    def _in_map_order(self, msg: Any) -> list[Any]:
        return [value for _, value in sorted(self._xcoms(msg), key=lambda entry: entry[0])]

    def _set_xcom(self, msg: Any) -> None:
        stored = (self._named_run(msg) or self.run).xcoms.setdefault((msg.task_id, msg.key), {})
        stored[_index(msg)] = json.dumps(msg.value)

    def _delete_xcom(self, msg: Any) -> None:
        (self._named_run(msg) or self.run).xcoms.get((msg.task_id, msg.key), {}).pop(_index(msg), None)

    def _get_xcom(self, msg: Any) -> Any:
        values = [value for index, value in self._xcoms(msg) if index == _index(msg)]
        return comms.XComResult(key=msg.key, value=values[-1] if values else None)

    def _get_xcom_count(self, msg: Any) -> Any:
        return comms.XComCountResponse(len=len(self._xcoms(msg)))

    def _get_xcom_sequence_slice(self, msg: Any) -> Any:
        return comms.XComSequenceSliceResult(root=self._in_map_order(msg)[msg.start : msg.stop : msg.step])

    def _get_xcom_sequence_item(self, msg: Any) -> Any:
        values = self._in_map_order(msg)
        if -len(values) <= msg.offset < len(values):
            return comms.XComSequenceIndexResult(root=values[msg.offset])
        return comms.ErrorResponse(error=ErrorType.XCOM_NOT_FOUND)

    def _get_variable(self, msg: Any) -> Any:
        if msg.key not in self.placeholders.variables:
            raise AirflowRuntimeError(
                comms.ErrorResponse(error=ErrorType.VARIABLE_NOT_FOUND, detail={"key": msg.key})
            )
        return comms.VariableResult(key=msg.key, value=self.placeholders.variables[msg.key])

    def _put_variable(self, msg: Any) -> None:
        self.placeholders.set_variable(msg.key, msg.value)

    def _delete_variable(self, msg: Any) -> Any:
        self.placeholders.set_variable(msg.key, None)
        return comms.OKResponse(ok=True)

    def _get_connection(self, msg: Any) -> Any:
        return build(comms.ConnectionResult, conn_id=msg.conn_id, **self.placeholders.connection(msg.conn_id))

    def _skip_downstream_tasks(self, msg: Any) -> None:
        self.skips += [task if isinstance(task, str) else task[0] for task in msg.tasks]

    def _trigger_dag_run(self, msg: Any) -> Any:
        self._triggers.append(TriggerRequest(msg.dag_id, msg.run_id, msg.logical_date, msg.conf))
        return comms.OKResponse(ok=True)

    def _get_dag_run_state(self, msg: Any) -> Any:
        run = self._named_run(msg)  # a child that is waited for runs later, and is judged by itself
        return comms.DagRunStateResult(state=run.model.state if run else "success")

    def _get_dag_run(self, msg: Any) -> Any:
        run = self._named_run(msg)
        if run is None:
            raise NeedsOutsideWorld("it reads a run of another DAG")
        return comms.DagRunResult(**dict(run.model))

    def _previous(self, dag_id: str, date: Any, state: str | None) -> Any:
        dated = (run.model for run in self._runs if run.model.dag_id == dag_id and run.model.logical_date)
        earlier = [run for run in dated if date and run.logical_date < date and state in (None, run.state)]
        return max(earlier, key=lambda run: run.logical_date, default=None)

    def _get_previous_dag_run(self, msg: Any) -> Any:
        return comms.PreviousDagRunResult(dag_run=self._previous(msg.dag_id, msg.logical_date, msg.state))

    def _get_prev_successful_dag_run(self, _: Any) -> Any:
        run = self._previous(self.run.model.dag_id, self.run.model.logical_date, "success")
        return build(comms.PrevSuccessfulDagRunResult, **dict(run or {}))

    def _get_previous_ti(self, msg: Any) -> Any:
        key = (msg.task_id, msg.map_index)
        earlier = [
            run
            for run in self._runs_matching(msg)
            if run.model.logical_date and (not msg.logical_date or run.date < msg.logical_date)
            if key in run.states and msg.state in (None, run.states[key])
        ]
        if not earlier:
            return comms.PreviousTIResult()
        run = max(earlier, key=lambda run: run.date)
        own = {"task_id": msg.task_id, "map_index": msg.map_index, "state": run.states[key], "try_number": 1}
        return comms.PreviousTIResult(
            task_instance=build(comms.PreviousTIResponse, **{**dict(run.model), **own})
        )

    def _get_dag(self, msg: Any) -> Any:
        return build(comms.DagResult, dag_id=msg.dag_id, is_paused=False, tags=[])

    def _get_drcount(self, msg: Any) -> Any:
        return comms.DRCount(
            count=sum(not msg.states or run.model.state in msg.states for run in self._runs_matching(msg))
        )

    def _states(self, msg: Any) -> list[tuple[str, str, int, str | None]]:
        return [
            (run.model.run_id, task_id, index, state)
            for run in self._runs_matching(msg)
            for (task_id, index), state in run.states.items()
            if (not msg.task_ids or task_id in msg.task_ids)
            and (not msg.task_group_id or task_id.startswith(f"{msg.task_group_id}."))
            and msg.map_index in (None, index)
        ]

    def _get_ticount(self, msg: Any) -> Any:
        return comms.TICount(
            count=sum(not msg.states or (row[3] or "null") in msg.states for row in self._states(msg))
        )

    def _get_task_states(self, msg: Any) -> Any:
        states: dict[str, dict[str, str | None]] = {}
        for run_id, task_id, index, state in self._states(msg):
            states.setdefault(run_id, {})[task_id if index < 0 else f"{task_id}_{index}"] = state
        return comms.TaskStatesResult(task_states=states)

    def _get_task_reschedule_start_date(self, _: Any) -> Any:
        return comms.TaskRescheduleStartDate(start_date=None)

    def _validate_inlets_and_outlets(self, _: Any) -> Any:
        return comms.InactiveAssetsResult(inactive_assets=[])

    def _get_assets_by_alias(self, _: Any) -> Any:
        return comms.AssetsByAliasResult(assets=[])

    def _get_asset_by_name(self, msg: Any) -> Any:
        name = getattr(msg, "name", None) or msg.uri
        return comms.AssetResult(name=name, uri=name, group="asset")

    _get_asset_by_uri = _get_asset_by_name

    def _get_asset_event_by_asset(self, _: Any) -> Any:
        return comms.AssetEventsResult(asset_events=[])

    _get_asset_event_by_asset_alias = _get_asset_event_by_asset


def _index(msg: Any) -> int:
    return -1 if msg.map_index is None else int(msg.map_index)
