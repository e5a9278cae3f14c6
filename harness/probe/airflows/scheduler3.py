"""Stores DAGs and creates their runs, with the code that Airflow 3's DAG processor and scheduler use."""

from __future__ import annotations

import traceback
from pathlib import Path
from typing import Any

from airflow.dag_processing.collection import update_dag_parsing_results_in_db
from airflow.jobs.job import Job
from airflow.jobs.scheduler_job_runner import SchedulerJobRunner
from airflow.models import DagModel, DagRun
from airflow.models.asset import AssetEvent, AssetModel
from airflow.models.dagbundle import DagBundleModel
from airflow.models.dagcode import DagCode
from airflow.sdk import timezone
from airflow.serialization.serialized_objects import LazyDeserializedDAG
from airflow.utils.types import DagRunTriggeredByType, DagRunType

from harness.probe.airflows import metadata, timetables
from harness.probe.airflows.execution_api import as_server, server_session
from harness.probe.airflows.stored_run import StoredRun
from harness.probe.airflows.supervisors import BUNDLE, log
from harness.probe.runs.run import PlannedRun, RunEvent


class RaisingLog:
    """The scheduler only logs why it could not create a run."""

    def __getattr__(self, name: str) -> Any:
        return getattr(log, name)

    def exception(self, *_: Any, **__: Any) -> None:
        raise


class Scheduler3:
    def __init__(self, client: Any) -> None:
        self.dags: dict[str, Any] = {}
        """Each DAG as the scheduler sees it: after a round trip through the database."""
        self._client = client
        # The plan says which run is next, and reports a timetable that fails.
        DagModel.calculate_dagrun_date_fields = lambda *_, **__: None
        # Each Airflow reads the source for its user interface in the locale's encoding, unknown here.
        DagCode.get_code_from_file = staticmethod(lambda path: Path(path).read_text(errors="replace"))
        with as_server():
            metadata.store(DagBundleModel(name=BUNDLE))
            self._runner = SchedulerJobRunner(Job(), log=RaisingLog())

    def store(self, dags: list[Any]) -> str | None:
        """Why a DAG could not be stored, if so."""
        errors: dict[Any, str] = {}
        try:
            serialised = [LazyDeserializedDAG.from_dag(dag) for dag in dags]
            with server_session() as session:
                update_dag_parsing_results_in_db(BUNDLE, None, serialised, errors, None, set(), session)
                bag = self._runner.scheduler_dag_bag
                for dag in dags:
                    self.dags[dag.dag_id] = bag.get_latest_version_of_dag(dag.dag_id, session=session)
        except Exception:
            return traceback.format_exc()
        return next(iter(errors.values()), None)

    def start(self, run: PlannedRun) -> StoredRun:
        dag = self.dags[run.dag_id]
        create = {"scheduled": self._scheduled, "triggered": self._triggered, "asset": self._on_assets}
        with server_session() as session:
            earlier = session.query(DagRun).filter_by(dag_id=run.dag_id).count()
            create.get(run.kind, self._manual)(dag, run, session)
            row = (
                session.query(DagRun).filter_by(dag_id=run.dag_id).order_by(DagRun.id).offset(earlier).first()
            )
            if row is None:
                raise RuntimeError("it creates no such run")
            row.state, row.start_date = "running", timezone.utcnow()
            row.consumed_asset_events.extend(_stored_event(event, session) for event in run.events)
        return StoredRun(row, dag, server_session)

    def _scheduled(self, dag: Any, run: PlannedRun, session: Any) -> None:
        model = session.get(DagModel, dag.dag_id)
        model.next_dagrun = timezone.coerce_datetime(run.logical_date)
        model.next_dagrun_data_interval = tuple(map(timezone.coerce_datetime, run.interval or ()))
        model.next_dagrun_create_after = timezone.coerce_datetime(timezone.convert_to_utc(run.clock))
        model.exceeds_max_non_backfill = False
        self._runner._create_dag_runs([model], session)

    def _triggered(self, dag: Any, run: PlannedRun, _: Any) -> None:
        self._client.dag_runs.trigger(dag.dag_id, run.run_id, run.conf, run.logical_date)

    def _on_assets(self, dag: Any, run: PlannedRun, session: Any) -> None:
        kind, now = DagRunType.ASSET_TRIGGERED, timezone.utcnow()
        dag.create_dagrun(
            run_id=DagRun.generate_run_id(run_type=kind, logical_date=None, run_after=now),
            run_after=now,
            run_type=kind,
            triggered_by=DagRunTriggeredByType.ASSET,
            state="queued",
            session=session,
        )

    def _manual(self, dag: Any, run: PlannedRun, session: Any) -> None:
        date, now = timezone.coerce_datetime(run.logical_date), timezone.coerce_datetime(timezone.utcnow())
        interval = run.interval or (date and dag.timetable.infer_manual_data_interval(run_after=date))
        run_id = run.run_id
        if timetables.names_its_runs(dag):
            run_id = dag.timetable.generate_run_id(
                run_type=DagRunType.MANUAL, run_after=now, data_interval=interval
            )
        dag.create_dagrun(
            run_id=run_id,
            logical_date=date,
            data_interval=interval,
            run_after=now,
            conf=run.conf,
            run_type=DagRunType.MANUAL,
            triggered_by=DagRunTriggeredByType.REST_API,
            state="queued",
            session=session,
        )


def _stored_event(event: RunEvent, session: Any) -> Any:
    """A reference gives only the name or the URI of its asset, whose producer may be in another file."""
    given = {key: getattr(event.asset, key) for key in ("name", "uri") if hasattr(event.asset, key)}
    asset = session.query(AssetModel).filter_by(**given).first()
    if asset is None:
        (known,) = given.values()
        asset = AssetModel(name=known, uri=known)
        session.add(asset)
        session.flush()
    return AssetEvent(asset_id=asset.id, extra=event.extra, source_map_index=-1, **event.source)
