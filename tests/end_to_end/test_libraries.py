"""Projects whose libraries move with Airflow. They are migrated as one, to share environments."""

import re
from pathlib import Path

import pytest
import yaml

from tests.support.databases import LEGACY, TARGET
from tests.support.workspaces import Project, dag_harness

FAULTS = Path(__file__).parents[1] / "faults"
CASES = {
    "database-driver-changed": "dags/readings.py",
    "library-name-removed": "dags/gaps.py",
    "write-without-commit": "dags/stock.py",
}
DAG = """
from datetime import datetime

from airflow import DAG
from airflow.operators.python import PythonOperator
{imports}

with DAG("{name}", schedule=None, start_date=datetime(2024, 1, 1)):
    PythonOperator(task_id="work", python_callable={work})
"""
MORE = {
    "dags/plain.py": DAG.format(name="plain", imports="", work="lambda: 1"),
    "dags/old_ways.py": DAG.format(name="old_ways", imports="from ledger import close_day", work="close_day"),
    "dags/ledger.py": """
        from airflow.providers.postgres.hooks.postgres import PostgresHook
        from sqlalchemy import text


        def close_day():
            engine = PostgresHook("warehouse").get_sqlalchemy_engine()
            engine.execute("delete from days where note like %s", ("old%",))
            last = engine.execute(text("select max(id) as id from days")).scalar()
            with engine.connect() as connection:
                for row in connection.execute("select name from accounts").fetchall():
                    connection.execute(text("insert into days values (:a, :b)"), a=last, b=row["name"])
    """,
    "dags/frames.py": DAG.format(
        name="frames",
        imports="import pandas as pd",
        work='lambda: pd.DataFrame([1, None]).fillna(method="ffill").applymap(int).to_csv()',
    ),
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    files = {path: (FAULTS / case / path).read_text() for case, path in CASES.items()}
    stacks = {"legacy": LEGACY.model_dump(mode="json"), "target": TARGET.model_dump(mode="json")}
    project = Project(tmp_path_factory.mktemp("libraries"), files | MORE, **stacks)
    project.migrate()
    return project


def first_screen(project, path):
    return project.document(path).partition("## Changes")[0]


def test_all_is_mended(project):
    assert project.states() == dict.fromkeys([*CASES.values(), *MORE], "ready")


@pytest.mark.parametrize(("name", "path"), CASES.items())
def test_a_fault_does_not_pass_in_silence(project, name, path):
    case = yaml.safe_load((FAULTS / name / "case.yaml").read_text())
    if "told" in case:
        assert re.search(case["told"], first_screen(project, path))
    else:
        assert not re.search(case["still_broken_if"], (project.migrated / path).read_text())


def test_the_first_screen_names_the_libraries_of_that_unit_alone(project):
    assert "Libraries" not in first_screen(project, "dags/plain.py")
    for path in ("dags/ledger.py", "dags/old_ways.py", "dags/stock.py"):
        assert "`sqlalchemy` moves from 1.4.54 to 2." in first_screen(project, path)
        assert "pandas" not in first_screen(project, path)
    frames = first_screen(project, "dags/frames.py")
    assert "`pandas==2.2.3`" in frames
    assert "moves" not in frames
    assert "psycopg 3" not in frames


def test_check_finds_the_code_that_was_left_as_it_was(project, tmp_path):
    imports = [
        "from airflow.providers.microsoft.mssql.hooks import mssql",
        "from airflow.providers.mysql.hooks import mysql",
        "from airflow.providers.sqlite.hooks import sqlite",
        "import numpy, pandas",
    ]
    files = {path: (project.path / path).read_text() for path in ("dags/readings.py", "dags/stock.py")}
    tree = Project(
        tmp_path, files | {"dags/stack.py": "\n".join(imports), "requirements.txt": "numpy\npandas\n"}
    )
    said = dag_harness("check", tree.path, tree.path, "--from", LEGACY.airflow, cwd=tmp_path, expect=1).stdout
    said = " ".join(said.split())
    assert re.search(r"writing to warehouse.*update shelves set counted_on", said)
    assert "'Connection' object has no attribute 'encoding'" in said
    assert "libraries: `sqlalchemy` moves from 1.4.54" in said
