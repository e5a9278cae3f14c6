"""The pipeline inside the test's own process, so that a test can plant a fault in one member of the crew."""

from dataclasses import replace

from harness.pipeline.batch_run import BatchRun, units_of
from harness.pipeline.crew import hire
from harness.pipeline.declaration import Pipeline
from harness.pipeline.documents import write_reports
from harness.pipeline.intake import open_board
from harness.pipeline.workspace import Workspace

STATIC_LAYERS_ONLY = Pipeline(off=frozenset({"qa", "triage"}))


def run(project, batch=None, pipeline=None, keep_going=True, **members):
    """Returns the dossiers by path, and the unit at which the batch stopped."""
    with open_board(Workspace(project.workspace), print, pipeline) as board, hire(board, "rules", 2) as crew:
        batch_run = BatchRun(board, replace(crew, **members), jobs=2, keep_going=keep_going)
        list(batch_run.run(units_of(board, batch)))
        return {dossier.unit.path: dossier for dossier in write_reports(board)}, batch_run.halted_by


def legacy_dag(dag_id, top="", command="echo {{ ds }}"):
    return (
        "from datetime import datetime\n\n"
        "from airflow import DAG\n"
        "from airflow.operators.bash import BashOperator\n"
        f"{top}\n"
        f'with DAG("{dag_id}", start_date=datetime(2024, 1, 1), schedule_interval="0 2 * * *"):\n'
        f'    BashOperator(task_id="export", bash_command="{command}")\n'
    )
