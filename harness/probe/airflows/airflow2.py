"""Airflow 2."""

from __future__ import annotations

from datetime import datetime
from pathlib import Path
from typing import Any, Iterator

from airflow import models, settings
from airflow.hooks.base import BaseHook
from airflow.operators.bash import BashOperator
from airflow.operators.python import PythonOperator
from airflow.sensors.base import BaseSensorOperator
from airflow.utils import timezone
from airflow.utils.types import DagRunType

from harness.probe.airflows import intervals, metadata, timetables
from harness.probe.airflows.base import Loaded
from harness.probe.airflows.database import DatabaseAirflow, reloaded_plugins_manager, run_options, run_type
from harness.probe.assets import is_airflows
from harness.probe.runs.run import AssetUpdate, PlannedRun, RunEvent, Slot

HAS_TIMETABLES = hasattr(models.DAG, "iter_dagrun_infos_between")
HAS_DATASETS = hasattr(models.TaskInstance, "_register_dataset_changes")


class Airflow2(DatabaseAirflow):
    sensor, hook = BaseSensorOperator, BaseHook
    bash_operator, python_operator = BashOperator, PythonOperator

    def __init__(self) -> None:
        super().__init__()
        self._previous_runs: dict[object, Any] = {}
        if HAS_TIMETABLES:
            timetables.remember_ticks()
            self._remember_previous_runs()

    def _remember_previous_runs(self) -> None:
        """Each task's context looks them up twice, and they cannot change during a run."""
        look_up = models.TaskInstance.get_previous_dagrun

        def get_previous_dagrun(ti: Any, state: Any = None, **options: Any) -> Any:
            key = (ti.dag_id, ti.execution_date, state)
            if key not in self._previous_runs:
                self._previous_runs[key] = look_up(ti, state, **options)
            return self._previous_runs[key]

        models.TaskInstance.get_previous_dagrun = get_previous_dagrun

    def load_plugins(self) -> dict[str, str]:
        manager = reloaded_plugins_manager()
        manager.integrate_macros_plugins()
        return dict(manager.import_errors)

    def load(self, path: Path, folder: Path, safe_mode: bool) -> Loaded:
        loaded = super().load(path, folder, safe_mode)
        for dag in loaded.dags:
            metadata.store(models.DagModel(dag_id=dag.dag_id, is_paused=False, is_active=True))
        return loaded

    def first_slots(self, dag: Any) -> Iterator[Slot]:
        if HAS_TIMETABLES:
            return timetables.slots(dag.timetable, dag._time_restriction)
        return intervals.first_slots(dag)

    def slots_from(self, dag: Any, earliest: datetime) -> Iterator[Slot]:
        if HAS_TIMETABLES:
            return timetables.slots(dag.timetable, timetables.from_moment(earliest))
        return intervals.slots_from(dag, earliest)

    def recurrence(self, dag: Any) -> Any:
        return timetables.recurrence(dag.timetable) if HAS_TIMETABLES else intervals.recurrence(dag)

    def begin(self, dag: Any, run: PlannedRun) -> None:
        self._previous_runs.clear()
        options = run_options(run)
        options["run_type"] = DagRunType(run_type(run))
        if HAS_TIMETABLES:
            date = timezone.coerce_datetime(options["execution_date"])
            options["data_interval"] = run.interval or dag.timetable.infer_manual_data_interval(
                run_after=date
            )
        # With no id, Airflow makes one as it does for the scheduler.
        is_named_by_timetable = run.kind != "triggered" and timetables.names_its_runs(dag)
        dag_run = dag.create_dagrun(run_id=None if is_named_by_timetable else run.run_id, **options)
        for event in run.events:
            self._consume(dag_run, event)
        self.started(dag, dag_run)

    def asset_updates(self, task: Any, index: int, context: Any) -> list[AssetUpdate]:
        if not HAS_DATASETS:
            return []
        from airflow.models.dataset import DatasetEvent

        # Test mode leaves this step out, and the DAG processor would have stored the datasets.
        ti = self.run.instance(task.task_id, index)
        ti.task = context["task"]
        for outlet in ti.task.outlets:
            _store_outlet(outlet)
        given = {"events": context["outlet_events"]} if "outlet_events" in context else {}
        source = {"source_dag_id": task.dag_id, "source_task_id": task.task_id, "source_map_index": index}
        with self._open_session() as session:
            ti._register_dataset_changes(session=session, **given)
            session.flush()
            events = session.query(DatasetEvent).filter_by(source_run_id=ti.run_id, **source)
            return [AssetUpdate(event.id, event.dataset.uri, event.extra) for event in events]

    def _consume(self, dag_run: Any, event: RunEvent) -> None:
        from airflow.models.dataset import DatasetEvent

        session, dataset = settings.Session(), _store_outlet(event.asset)
        session.merge(dag_run).consumed_dataset_events.append(
            DatasetEvent(dataset_id=dataset.id, extra=event.extra, source_map_index=-1, **event.source)
        )
        session.commit()


def _store_outlet(outlet: Any) -> Any:
    """The row of a dataset or of an alias. None for the lineage entities that an outlet can also be."""
    from airflow.models import dataset

    if is_airflows(outlet, "Dataset"):
        model, key, more = dataset.DatasetModel, {"uri": outlet.uri}, {"extra": outlet.extra or {}}
    elif is_airflows(outlet, "DatasetAlias"):
        model, key, more = dataset.DatasetAliasModel, {"name": outlet.name}, {}
    else:
        return None
    row = settings.Session().query(model).filter_by(**key).one_or_none() or model(**key, **more)
    metadata.store(row)
    return row
