"""Airflow 1.10."""

from __future__ import annotations

import importlib
from typing import Any

from airflow.hooks.base_hook import BaseHook
from airflow.operators.bash_operator import BashOperator
from airflow.operators.python_operator import PythonOperator
from airflow.sensors.base_sensor_operator import BaseSensorOperator

from harness.probe.airflows import intervals
from harness.probe.airflows.database import DatabaseAirflow, reloaded_plugins_manager, run_options, run_type
from harness.probe.runs.run import PlannedRun


class Airflow1(DatabaseAirflow):
    sensor, hook = BaseSensorOperator, BaseHook
    bash_operator, python_operator = BashOperator, PythonOperator

    first_slots = staticmethod(intervals.first_slots)
    slots_from = staticmethod(intervals.slots_from)
    recurrence = staticmethod(intervals.recurrence)

    def load_plugins(self) -> dict[str, str]:
        errors = getattr(reloaded_plugins_manager(), "import_errors", {})
        for kind in ("operators", "sensors", "hooks", "macros"):
            importlib.import_module(f"airflow.{kind}")._integrate_plugins()
        return dict(errors)

    def begin(self, dag: Any, run: PlannedRun) -> None:
        options = run_options(run)
        run_id = run.run_id or f"{run_type(run)}__{options['execution_date'].isoformat()}"
        self.started(dag, dag.create_dagrun(run_id=run_id, **options))
