"""The pipeline inside the test's own process, so that a test can plant a fault in one role."""

from dataclasses import replace

from harness.pipeline.running.batch_run import BatchRun, units_of
from harness.pipeline.running.roles import start_roles
from harness.pipeline.state.declaration import Pipeline
from harness.pipeline.state.opening import open_migration
from harness.pipeline.storage.workspace import Workspace
from harness.pipeline.use_cases.documents import write_reports

STATIC_LAYERS_ONLY = Pipeline(off=frozenset({"qa", "triage"}))


def run(project, batch=None, pipeline=None, keep_going=True, **members):
    """Returns the statuses by path, and the unit at which the batch stopped."""
    with (
        open_migration(Workspace(project.workspace), print, pipeline) as migration,
        start_roles(migration, "rules", 2) as roles,
    ):
        batch_run = BatchRun(migration, replace(roles, **members), jobs=2, keep_going=keep_going)
        list(batch_run.run(units_of(migration, batch)))
        return {status.unit.path: status for status in write_reports(migration)}, batch_run.halted_by


def legacy_dag(dag_id, top="", command="echo {{ ds }}"):
    return (
        "from datetime import datetime\n\n"
        "from airflow import DAG\n"
        "from airflow.operators.bash import BashOperator\n"
        f"{top}\n"
        f'with DAG("{dag_id}", start_date=datetime(2024, 1, 1), schedule_interval="0 2 * * *"):\n'
        f'    BashOperator(task_id="export", bash_command="{command}")\n'
    )
