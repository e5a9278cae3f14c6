"""`make bench`: the harness beside Airflow alone, on generated DAGs, in one run."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from harness.common import ruff
from harness.probe.isolation.supervisor import MB, descendants, shared_out
from harness.records.runtime import DEFAULT_LEGACY, DEFAULT_TARGET, Stack
from harness.runtime.environments import ensure_environment

DAG = """\
from datetime import datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.python import PythonOperator


def extract(ds):
    return {{"day": ds, "rows": {number}}}


def total(ti):
    return ti.xcom_pull(task_ids="extract")["rows"] * 2


def report(ti, execution_date):
    return f"{{execution_date:%Y-%m-%d}}: {{ti.xcom_pull(task_ids='total')}}"


with DAG("dag_{number}", start_date=datetime(2024, 1, 1), schedule_interval="{minute} 2 * * *"):
    (
        BashOperator(task_id="prepare", bash_command="echo {{{{ ds }}}}")
        >> PythonOperator(task_id="extract", python_callable=extract)
        >> PythonOperator(task_id="total", python_callable=total)
        >> PythonOperator(task_id="report", python_callable=report)
        >> BashOperator(task_id="publish", bash_command="echo {{{{ yesterday_ds }}}}")
    )
"""
LOAD = "import sys; from airflow.dag_processing.dagbag import DagBag; assert DagBag(sys.argv[1]).dags"
HARNESS = (sys.executable, "-m", "harness")
MIGRATE = (*HARNESS, "migrate", "--all", "--no-input")


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(*command: str | Path, cwd: Path, variables: Mapping[str, str] | None = None) -> Cost:
    finished, peaks = threading.Event(), [0.0]

    def weigh() -> None:
        while not finished.wait(1):
            peaks.append(shared_out(descendants(os.getpid())) / MB)

    threading.Thread(target=weigh, daemon=True).start()
    started = time.perf_counter()
    try:
        subprocess.run(command, cwd=cwd, env=variables, check=True, capture_output=True)
    finally:
        finished.set()
    return Cost(time.perf_counter() - started, max(peaks))


def new_workspace(folder: Path, dags: int) -> Path:
    (folder / "project/dags").mkdir(parents=True)
    for number in range(dags):
        (folder / f"project/dags/dag_{number:04}.py").write_text(
            DAG.format(number=number, minute=number % 60)
        )
    measure(*HARNESS, "init", "project", "--from", DEFAULT_LEGACY, cwd=folder)
    return folder


def examinations(workspace: Path) -> int:
    events = map(json.loads, (workspace / ".harness/trace.jsonl").read_text().splitlines())
    return sum(event["node"] == "qa" for event in events)


def main(
    dags: Annotated[int, typer.Option(help="The small estate. The large one has ten times as many.")] = 100,
) -> None:
    """Exits 1 if a figure misses its bar."""
    _, target = (
        ensure_environment(Stack(airflow=version), print) for version in (DEFAULT_LEGACY, DEFAULT_TARGET)
    )
    met: list[bool] = []

    def row(name: str, value: float, unit: str = "", bar: float | None = None) -> None:
        verdict = ""
        if bar is not None:
            met.append(value <= bar)
            verdict = f"at most {bar:g}: {'met' if value <= bar else 'MISSED'}"
        print(f"{name:<52}{value:>9.3f} {unit:<4}{verdict}", flush=True)

    with tempfile.TemporaryDirectory(prefix="dag-harness-") as name:
        small = new_workspace(Path(name, "small"), dags)
        first = measure(*MIGRATE, cwd=small).seconds
        row(f"migrate --all, {dags} DAGs, {os.cpu_count()} cores", first, "s")
        row(
            "a rerun with nothing changed, to the first run",
            measure(*MIGRATE, cwd=small).seconds / first,
            bar=0.02,
        )

        # Airflow runs here without isolation, on no code but ours.
        airflow = {
            "AIRFLOW_HOME": f"{name}/airflow",
            "AIRFLOW__CORE__LOAD_EXAMPLES": "False",
            "PYTHONDONTWRITEBYTECODE": "1",
        }
        files = sorted((small / "sandbox/migrated/dags").glob("*.py"))
        cold = sum(
            measure(target.python, "-c", LOAD, file, cwd=small, variables=airflow).seconds for file in files
        )
        row("each file imported once in a cold Airflow 3", cold, "s")
        row("migrate --all, to that", first / cold, bar=0.25)
        linted = shutil.copytree(small / "project/dags", Path(name, "linted"))
        fix = ruff.check_command("--preview", "--select=AIR3", "--fix", "--unsafe-fixes")
        floor = measure(*fix, cwd=linted).seconds
        floor += measure(target.python, "-c", LOAD, linted, cwd=small, variables=airflow).seconds
        row("the floor: ruff and one DagBag, to that", floor / cold)

        edited = small / "project/dags/dag_0000.py"
        edited.write_text(edited.read_text().replace("* 2\n", "* 3\n"))
        row("a rerun after one edit", measure(*MIGRATE, cwd=small).seconds, "s")
        row("units that it checked again", examinations(small) - dags, bar=1)

        large = new_workspace(Path(name, "large"), 10 * dags)
        cost = measure(*MIGRATE, cwd=large)
        row(f"migrate --all, {10 * dags} DAGs", cost.seconds, "s")
        row(f"the same, to {dags} DAGs", cost.seconds / first, bar=11)
        row("its peak memory, all processes together", cost.megabytes / 1024, "GB", bar=2)
        row(f"status, {10 * dags} DAGs", measure(*HARNESS, "status", cwd=large).seconds, "s", bar=0.5)
        row("--help", measure(*HARNESS, "--help", cwd=large).seconds, "s", bar=0.5)
    raise typer.Exit(0 if all(met) else 1)


if __name__ == "__main__":
    typer.run(main)
