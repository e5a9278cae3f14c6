"""What Airflow 1.10 and 2 share: tasks that run against a metadata database of their own."""

from __future__ import annotations

import importlib
import json
import os
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from airflow import models, secrets, settings
from airflow.models import DagBag, TaskInstance, Variable
from airflow.utils import timezone
from sqlalchemy import Column, Integer, Table, create_engine
from sqlalchemy.pool import StaticPool

from harness.probe.airflows.base import Airflow, Loaded, TaskEnding, first_of
from harness.probe.runs.run import PlannedRun, TriggerRequest
from harness.probe.world.placeholders import Placeholders
from harness.probe.world.project import Project

TRIGGERING_MODULES = (
    "airflow.api.common.trigger_dag",
    "airflow.api.common.experimental.trigger_dag",
    "airflow.operators.trigger_dagrun",
    "airflow.operators.dagrun_operator",
)


class DatabaseAirflow(Airflow):
    def __init__(self) -> None:
        super().__init__()
        self.operator, self.dag, self.task_instance = models.BaseOperator, models.DAG, TaskInstance
        self._skipper = first_of("airflow.models.skipmixin.SkipMixin")
        self._instances: dict[tuple[str, int], Any] = {}
        self._run: Any = None
        # In memory, so that each fork has a private copy at no cost.
        settings.engine = create_engine(
            "sqlite://", poolclass=StaticPool, connect_args={"check_same_thread": False}
        )
        settings.Session.remove()
        settings.Session.configure(bind=settings.engine)
        _create_tables()
        self.store(models.Pool(pool="default_pool", slots=128, **self.pool_options()))
        TaskInstance.email_alert = lambda *_, **__: None
        for name in TRIGGERING_MODULES:
            try:
                vars(importlib.import_module(name))["trigger_dag"] = self._trigger_dag
            except ImportError:
                continue

    def pool_options(self) -> dict[str, Any]:
        return {"include_deferred": False} if hasattr(models.Pool, "include_deferred") else {}

    def store(self, *rows: Any) -> None:
        session = settings.Session()
        session.add_all(rows)
        session.commit()

    def connect(self, project: Project, placeholders: Placeholders) -> None:
        super().connect(project, placeholders)

        def stored(key: str, *_: Any, **__: Any) -> str | None:
            return os.environ.get(f"AIRFLOW_VAR_{key.upper()}", placeholders.variables.get(key))

        def put(key: str, value: Any, serialize_json: bool = False, *_: Any, **__: Any) -> None:
            placeholders.set_variable(key, json.dumps(value, indent=2) if serialize_json else str(value))

        def connection(conn_id: str, *_: Any, **__: Any) -> Any:
            uri = os.environ.get(f"AIRFLOW_CONN_{conn_id}".upper())
            return models.Connection(conn_id, **({"uri": uri} if uri else placeholders.connection(conn_id)))

        vars(models.variable)["get_variable"] = stored
        Variable.get_variable_from_secrets = staticmethod(stored)
        Variable.get = staticmethod(placeholders.with_placeholders(Variable.get, KeyError))
        Variable.set = Variable.update = staticmethod(put)
        Variable.delete = staticmethod(lambda key, **_: placeholders.set_variable(key, None))
        vars(secrets)["get_connections"] = lambda conn_id: [connection(conn_id)]
        self.hook.get_connections = staticmethod(secrets.get_connections)
        self.hook.get_connection = models.Connection.get_connection_from_secrets = staticmethod(connection)

    def load(self, path: Path, folder: Path, safe_mode: bool) -> Loaded:
        bag = DagBag(str(path), include_examples=False, safe_mode=safe_mode)
        return Loaded(list(bag.dags.values()), next(iter(bag.import_errors.values()), None))

    def files_not_ignored(self, folder: Path) -> list[str]:
        listing = first_of(
            "airflow.utils.file.list_py_file_paths", "airflow.utils.dag_processing.list_py_file_paths"
        )
        return list(listing(str(folder), safe_mode=False, include_examples=False))

    def started(self, dag_run: Any) -> None:
        self._run = dag_run
        self._instances = {
            (ti.task_id, getattr(ti, "map_index", -1)): ti for ti in dag_run.get_task_instances()
        }

    def expand(self, task: Any, count: int) -> None:
        session = settings.Session()
        session.execute(TaskInstance.__table__.delete().where(self._rows_of(task.task_id)))
        session.expunge_all()
        for index in range(count):
            self._instances[task.task_id, index] = TaskInstance(
                task, run_id=self._run.run_id, map_index=index
            )
        self.store(*(self._instances[task.task_id, index] for index in range(count)))

    def run_task(self, task: Any, index: int) -> TaskEnding:
        ti = self._instances.get((task.task_id, index))
        if ti is None:  # the run is before the task's start or after its end
            return TaskEnding("removed", None, [])
        ti.task = task
        self._update(task.task_id, index, state="running", try_number=1, start_date=timezone.utcnow())
        error = None
        try:
            # Test mode leaves out bookkeeping that no task can see, which is most of the time taken.
            ti._run_raw_task(test_mode=True)
        except BaseException as raised:
            error = raised
            settings.Session().rollback()
        skips = []
        if isinstance(ti.task, self._skipper):
            skips = [each.task_id for each in self._run.get_task_instances(state=["skipped"])]
        state = "failed" if error else str(getattr(ti.state, "value", ti.state))
        return TaskEnding(state, error, skips)

    def settle(self, task_id: str, index: int, state: str) -> None:
        self._update(task_id, index, state=state, end_date=timezone.utcnow())

    def finish(self, state: str) -> None:
        runs, session = models.DagRun.__table__, settings.Session()
        session.execute(
            runs.update().where(runs.c.id == self._run.id).values(state=state, end_date=timezone.utcnow())
        )
        session.commit()
        session.expunge_all()

    def _update(self, task_id: str, index: int, **values: Any) -> None:
        table, session = TaskInstance.__table__, settings.Session()
        rows = self._rows_of(task_id)
        if index >= 0:
            rows = rows & (table.c.map_index == index)
        session.execute(table.update().where(rows).values(**values))
        session.commit()

    def _rows_of(self, task_id: str) -> Any:
        columns = TaskInstance.__table__.c
        run = "run_id" if "run_id" in columns else "execution_date"
        in_run = (columns.dag_id == self._run.dag_id) & (columns[run] == getattr(self._run, run))
        return in_run & (columns.task_id == task_id)

    def _trigger_dag(
        self, dag_id: str, run_id: str | None = None, conf: Any = None, execution_date: Any = None, **_: Any
    ) -> Any:
        date = execution_date or timezone.utcnow()
        run_id = run_id or f"manual__{date.isoformat()}"
        self.triggers.append(
            TriggerRequest(dag_id, run_id, date, json.loads(conf) if isinstance(conf, str) else conf)
        )
        dates = {"execution_date": date, "logical_date": date}
        return SimpleNamespace(dag_id=dag_id, run_id=run_id, state="success", refresh_from_db=tuple, **dates)


def _create_tables() -> None:
    getattr(models, "import_all_models", tuple)()
    importlib.import_module("airflow.jobs")
    metadata = models.base.Base.metadata
    # Notes refer to the web server's users, whose models take a second to import.
    users = None if "ab_user" in metadata.tables else Table("ab_user", metadata, Column("id", Integer))
    metadata.create_all(settings.engine)
    if users is not None:
        metadata.remove(users)


def run_type(run: PlannedRun) -> str:
    return {"scheduled": "scheduled", "asset": "dataset_triggered"}.get(run.kind, "manual")


def run_options(run: PlannedRun) -> dict[str, Any]:
    """The arguments of `create_dagrun` that every version takes."""
    date = timezone.convert_to_utc(run.logical_date or run.clock)
    kind = run_type(run)
    return {
        "run_id": run.run_id or f"{kind}__{date.isoformat()}",
        "state": "running",
        "execution_date": date,
        "start_date": timezone.utcnow(),
        "external_trigger": kind == "manual",
        "conf": run.conf,
    }


def reloaded_plugins_manager() -> Any:
    return importlib.reload(sys.modules["airflow.plugins_manager"])
