"""Answers for the runs that a task triggers. Those are made later, and are judged by themselves."""

from __future__ import annotations

from typing import Any

from airflow.sdk.execution_time import comms

from harness.probe.runs.run import TriggerRequest
from harness.probe.world.recorder import NeedsOutsideWorld


class OtherDags:
    def __init__(self, triggers: list[TriggerRequest]) -> None:
        self.in_this_file: set[str] = set()
        self._triggers = triggers

    def answer(self, msg: Any) -> Any:
        """None for all that the execution API can answer."""
        kind = type(msg).__name__
        if kind == "TriggerDagRun":
            self._triggers.append(TriggerRequest(msg.dag_id, msg.run_id, msg.logical_date, msg.conf))
            return comms.OKResponse(ok=True)
        if kind == "GetDagRunState" and self._was_triggered(msg):
            return comms.DagRunStateResult(state="success")
        if kind == "GetDag" and msg.dag_id not in self.in_this_file:
            unset = dict.fromkeys(comms.DagResult.model_fields.keys() - {"type"})
            return comms.DagResult(**{**unset, "dag_id": msg.dag_id, "is_paused": False, "tags": []})
        if kind in ("GetDagRun", "GetDagRunState") and msg.dag_id not in self.in_this_file:
            raise NeedsOutsideWorld("it reads a run of another DAG")
        return None

    def _was_triggered(self, msg: Any) -> bool:
        return any((each.dag_id, each.run_id) == (msg.dag_id, msg.run_id) for each in self._triggers)
