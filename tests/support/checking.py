"""Many pairs of small projects through one `dag-harness check`, for each boot of Airflow takes seconds."""

import json
import textwrap

from tests.support.workspaces import QA_DATE, dag_harness

HEAD = """\
from datetime import datetime, timedelta

import pendulum
from airflow import DAG
from airflow.decorators import task, task_group
from airflow.models import BaseOperator, Variable
from airflow.operators.bash import BashOperator
from airflow.operators.python import PythonOperator
from airflow.timetables.interval import CronDataIntervalTimetable as Cron

"""
DAILY = 'schedule=Cron("0 2 * * *", timezone="UTC")'


def dag_file(tasks, top="", arguments=DAILY, dag_id="example"):
    """A DAG that means the same on Airflow 2.10 and 3."""
    opening = f'with DAG("{dag_id}", start_date=datetime(2024, 1, 1), catchup=False, {arguments}):\n'
    return (
        HEAD + textwrap.dedent(top) + "\n" + opening + textwrap.indent(textwrap.dedent(tasks), "    ") + "\n"
    )


class Checked:
    """The result for trees in which each `<name>/dags` is a deployment."""

    def __init__(self, root, *options):
        self.done = dag_harness(
            "check",
            "legacy",
            "migrated",
            "--dags",
            "*/dags",
            "--json",
            "--qa-date",
            QA_DATE,
            *options,
            cwd=root,
        )
        assert self.done.returncode in (0, 1), self.done.stderr
        self._units = json.loads(self.done.stdout)["units"]

    def units(self, name):
        found = [unit for unit in self._units if unit["path"].startswith(f"{name}/")]
        assert found, f"{name} was not checked"
        return found

    def lines(self, name, verdict="differs"):
        parts = ("area", "dag_id", "task_id", "run", "subject", "expected", "actual", "note")
        checks = [
            check for unit in self.units(name) for check in unit["checks"] if check["verdict"] == verdict
        ]
        lines = [" | ".join(check[part] for part in parts if check[part]) for check in checks]
        causes = [unit["no_baseline"] for unit in self.units(name) if unit["no_baseline"]]
        return lines + causes if verdict == "differs" else lines

    def says(self, name, *words, verdict="differs"):
        return any(all(word in line for word in words) for line in self.lines(name, verdict))
