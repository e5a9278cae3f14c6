"""Airflow 3: its real task runner, with the ORM blocked as on a worker."""

from __future__ import annotations

import functools
import importlib
import os
import sys
import traceback
import uuid
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Iterator

import structlog
from airflow import sdk
from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk.api.datamodels import _generated as api
from airflow.sdk.exceptions import AirflowRuntimeError
from airflow.sdk.execution_time import context, task_runner
from airflow.sdk.execution_time.supervisor import block_orm_access
from airflow.serialization import serialized_objects
from airflow.utils.file import list_py_file_paths

from harness.probe.airflows import timetables
from harness.probe.airflows.api_server import ApiServer, build
from harness.probe.airflows.base import Airflow, Loaded, TaskEnding, first_of
from harness.probe.runs.run import PlannedRun, RunEvent, Slot
from harness.probe.world.placeholders import Placeholders
from harness.probe.world.project import Project

RUN_TYPES = {"scheduled": "scheduled", "asset": "asset_triggered"}
if hasattr(api.DagRunType, "OPERATOR_TRIGGERED"):  # before 3.3 a triggered run is a manual one
    RUN_TYPES["triggered"] = "operator_triggered"
RANDOM_PART = "_Ab3dEf6h"
"""Airflow 3 ends the id of a run with no logical date in eight random characters."""
Serialization = getattr(serialized_objects, "DagSerialization", None) or serialized_objects.SerializedDAG


class Airflow3(Airflow):
    operator, sensor, hook, dag = sdk.BaseOperator, sdk.BaseSensorOperator, sdk.BaseHook, sdk.DAG
    task_instance = task_runner.RuntimeTaskInstance
    bash_operator, python_operator = BashOperator, PythonOperator

    def __init__(self) -> None:
        super().__init__()
        self._bag = first_of("airflow.dag_processing.dagbag.BundleDagBag", "airflow.models.dagbag.DagBag")
        self._server = task_runner.SUPERVISOR_COMMS = ApiServer(self.triggers)
        self._scheduled: dict[str, Any] = {}
        """Each DAG as the scheduler sees it: after a round trip through the database."""
        # Airflow's own kind of logger, for operators call the methods that it adds.
        self._log = structlog.get_logger("task")
        if hasattr(task_runner, "TypeAdapter"):  # built anew for each field, which is half of a task's time
            task_runner.TypeAdapter = functools.lru_cache(task_runner.TypeAdapter)
        timetables.remember_ticks()
        block_orm_access()

    def connect(self, project: Project, placeholders: Placeholders) -> None:
        super().connect(project, placeholders)
        self._server.placeholders = placeholders
        accessor = context.VariableAccessor
        look_up = accessor.__getattr__

        sdk.Variable.get = staticmethod(placeholders.with_placeholders(sdk.Variable.get, AirflowRuntimeError))
        accessor.__getattr__ = lambda this, key: placeholders.variable(
            key, functools.partial(look_up, this, key), AirflowRuntimeError, this._deserialize_json
        )

    def load_plugins(self) -> dict[str, str]:
        manager = importlib.import_module("airflow.plugins_manager")
        if not hasattr(manager, "get_import_errors"):  # 3.1 keeps them in globals
            importlib.reload(manager).ensure_plugins_loaded()
            return dict(manager.import_errors)
        for module in (manager, sys.modules["airflow.sdk.plugins_manager"]):
            for member in list(vars(module).values()):
                getattr(member, "cache_clear", tuple)()
        return dict(manager.get_import_errors())

    def load(self, path: Path, folder: Path, safe_mode: bool) -> Loaded:
        options = {"include_examples": False} if self._bag.__name__ == "DagBag" else {}
        bag = self._bag(str(path), bundle_path=folder, safe_mode=safe_mode, load_op_links=False, **options)
        try:
            for dag in bag.dags.values():
                self._scheduled[dag.dag_id] = Serialization.from_dict(Serialization.to_dict(dag))
        except Exception:
            return Loaded([], traceback.format_exc())
        return Loaded(list(bag.dags.values()), next(iter(bag.import_errors.values()), None))

    def files_not_ignored(self, folder: Path) -> list[str]:
        return list(list_py_file_paths(folder, safe_mode=False))

    def first_slots(self, dag: Any) -> Iterator[Slot]:
        scheduled = self._scheduled[dag.dag_id]
        return timetables.slots(scheduled.timetable, scheduled._time_restriction)

    def slots_from(self, dag: Any, earliest: datetime) -> Iterator[Slot]:
        return timetables.slots(self._scheduled[dag.dag_id].timetable, timetables.from_moment(earliest))

    def recurrence(self, dag: Any) -> Any:
        return timetables.recurrence(self._scheduled[dag.dag_id].timetable)

    def begin(self, dag: Any, run: PlannedRun) -> None:
        interval = run.interval if run.logical_date else None
        if run.logical_date and not interval:
            # A triggered run's interval follows the clock, whatever date it is given.
            around = sdk.timezone.coerce_datetime(run.clock if run.kind == "triggered" else run.logical_date)
            interval = self._scheduled[dag.dag_id].timetable.infer_manual_data_interval(run_after=around)
        run_type = RUN_TYPES.get(run.kind, "manual")
        clock = sdk.timezone.convert_to_utc(run.clock)
        dag_run = build(
            api.DagRun,
            dag_id=dag.dag_id,
            run_id=run.run_id or f"{run_type}__{clock.isoformat()}{'' if run.logical_date else RANDOM_PART}",
            logical_date=run.logical_date and run.logical_date.isoformat(),
            data_interval_start=interval and interval[0].isoformat(),
            data_interval_end=interval and interval[1].isoformat(),
            run_after=clock.isoformat(),
            start_date=clock.isoformat(),
            run_type=run_type,
            state="running",
            conf=run.conf or {},
            consumed_asset_events=[_consumed(event, clock) for event in run.events],
        )
        self._server.begin(dag, dag_run)

    def expand(self, task: Any, count: int) -> None:
        self._server.expand(task.task_id, count)

    def run_task(self, task: Any, index: int) -> TaskEnding:
        server, dag_run = self._server, self._server.run.model
        date = dag_run.logical_date
        if date and not _is_active_on(date, task):
            return TaskEnding("removed", None, [])
        server.run.states[task.task_id, index] = "running"
        from_server = build(
            api.TIRunContext,
            dag_run=dag_run,
            max_tries=task.retries or 0,
            upstream_map_indexes=server.upstream_map_indexes(task, index),
        )
        ti = self.task_instance.model_construct(
            id=uuid.uuid4(),
            dag_version_id=uuid.UUID(int=0),
            dag_id=dag_run.dag_id,
            run_id=dag_run.run_id,
            task_id=task.task_id,
            map_index=index,
            try_number=1,
            queue=task.queue,
            task=task,
            bundle_instance=SimpleNamespace(name="dags-folder", version=None, path=Path(task.dag.folder)),
            _ti_context_from_server=from_server,
            max_tries=from_server.max_tries,
            start_date=sdk.timezone.utcnow(),
            state=api.TaskInstanceState.RUNNING,
        )
        server.skips = []
        # A worker starts without them, and sets no date for a run that has none.
        for name in [name for name in os.environ if name.startswith("AIRFLOW_CTX_")]:
            del os.environ[name]
        try:
            state, _, error = task_runner.run(ti, ti.get_template_context(), self._log)
        except Exception as raised:
            return TaskEnding("failed", raised, [])
        return TaskEnding(state.value, error, server.skips)

    def settle(self, task_id: str, index: int, state: str) -> None:
        self._server.run.states[task_id, index] = state

    def finish(self, state: str) -> None:
        ended = {"state": api.DagRunState(state), "end_date": sdk.timezone.utcnow()}
        self._server.run.model = self._server.run.model.model_copy(update=ended)


def _is_active_on(date: datetime, task: Any) -> bool:
    has_started = not task.start_date or task.start_date <= date
    has_ended = bool(task.end_date) and task.end_date < date
    return has_started and not has_ended


def _consumed(event: RunEvent, clock: datetime) -> Any:
    uri = getattr(event.asset, "uri", None) or event.asset.name
    asset = {
        "name": getattr(event.asset, "name", uri),
        "uri": uri,
        "extra": getattr(event.asset, "extra", {}),
    }
    return build(
        api.AssetEventDagRunReference,
        asset=asset,
        extra=event.extra,
        source_map_index=-1,
        source_aliases=[],
        timestamp=clock.isoformat(),
        **event.source,
    )
