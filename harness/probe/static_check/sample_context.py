"""The context that this Airflow really gives a task, from one scheduled run of a sample DAG."""

from __future__ import annotations

from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Any

from harness.probe.airflows.base import Airflow
from harness.probe.runs.run import PlannedRun
from harness.probe.world.clock import clock

# Weekly, at an odd time, so that the next day cannot pass for the next run, nor a day for its start.
CRON = "17 3 * * 2"
START = datetime(2026, 3, 3, 3, 17, tzinfo=timezone.utc)
END = START + timedelta(weeks=1)
SAMPLE_DAG = """
from datetime import datetime
from {dag.__module__} import DAG
from {operator.__module__} import BaseOperator
from {here} import seen

class Sample(BaseOperator):
    def execute(self, context):
        seen.append(context)

if hasattr(DAG, "following_schedule"):
    schedule = dict(schedule_interval={cron!r})
else:
    from airflow.timetables.interval import CronDataIntervalTimetable
    schedule = dict(schedule=CronDataIntervalTimetable({cron!r}, timezone="UTC"))
dag = DAG("dag_harness_sample", start_date=datetime(2024, 1, 1), **schedule)
Sample(task_id="sample", dag=dag)
"""

seen: list[Any] = []


def sample_context(airflow: Airflow, folder: Path) -> Any:
    if not seen:
        path = folder / "dag_harness_sample.py"
        path.write_text(
            SAMPLE_DAG.format(dag=airflow.dag, operator=airflow.operator, here=__name__, cron=CRON)
        )
        (dag,) = airflow.load(path, folder, safe_mode=False).dags
        clock.set(END)
        airflow.begin(dag, PlannedRun(dag.dag_id, "scheduled", "", END, START, (START, END)))
        airflow.run_task(dag.tasks[0], -1)
    return seen[0]
