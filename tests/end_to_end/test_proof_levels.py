"""A helper that two DAGs use, edited by hand, and what its proof level does to all three."""

import json
import subprocess
import sys

import pytest

from tests.support.checking import dag_file
from tests.support.workspaces import REPOSITORY, Project

pytestmark = pytest.mark.slow

HELPER = """\
def size(kind):
    if kind == "small":
        return 1
    if kind == "large":
        return 100
    return 10


def colour(kind):
    if kind == "rare":
        from airflow.operators.empty import EmptyOperator

        return EmptyOperator.ui_color
    return "red"
"""
FILES = {
    "dags/sizes.py": HELPER,
    **{
        f"dags/{name}.py": dag_file(
            f"@task\ndef a():\n    return {function}({name!r})\na()",
            f"from sizes import {function}",
            dag_id=name,
        )
        for name, function in (("small", "size"), ("large", "size"), ("plain", "colour"))
    },
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("proof"), FILES)
    project.run("migrate", "--all", "--no-input", expect=0)
    return project


def units_of(project):
    units = json.loads(project.run("status", "--json", expect=0).stdout)["units"]
    return {unit["path"].removeprefix("dags/").removesuffix(".py"): unit for unit in units}


def standings(project):
    return {name: (unit["state"], unit["proof"]["level"]) for name, unit in units_of(project).items()}


def edit_helper(project, *replacements):
    path = project.migrated / "dags/sizes.py"
    text = path.read_text()
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    path.write_text(text)
    return project.run("migrate", "--all", "--no-input", "--keep-going")


def test_the_level_is_shown_with_the_state(project):
    assert standings(project) == {
        "sizes": ("ready", "static"),
        "plain": ("ready", "static"),
        "small": ("ready", "ran"),
        "large": ("ready", "ran"),
    }
    project.run("report", expect=0)
    reports = project.workspace / "reports"
    documents = (*reports.glob("batch-*/dags/plain.py.md"), *reports.glob("batch-*/README.md"))
    texts = [path.read_text() for path in (*documents, *reports.glob("*.html"))]
    assert len(texts) == 3
    assert all("only checked statically" in text for text in (*texts, project.run("status").stdout))


def test_the_script_adds_up_the_ready_files(project):
    command = [sys.executable, REPOSITORY / "scripts/coverage_figures.py", project.workspace]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "lines inside task code that ran: 9 of 12 (75.0%)" in printed


def test_the_highest_level_can_be_demanded_without_running_qa_again(project):
    project.configure(proof="ran")
    states = {name: unit["state"] for name, unit in units_of(project).items()}
    project.configure(proof="static")
    assert states == {"sizes": "needs-human", "plain": "needs-human", "small": "ready", "large": "ready"}


def test_a_line_that_one_dag_ran_is_proved_for_the_other(project):
    edit_helper(project, ("return 100", "return 50 * 2"))
    assert standings(project)["small"] == ("ready", "ran")


def test_a_line_that_nobody_checked_holds_up_the_dags_that_can_reach_it(project):
    assert edit_helper(project, ("return 10\n", "return 11\n")).returncode == 1
    assert standings(project) == {
        "sizes": ("needs-human", "unchecked"),
        "plain": ("ready", "static"),
        "small": ("needs-human", "unchecked"),
        "large": ("needs-human", "unchecked"),
    }
    project.run("approve", "dags/small.py", expect=2)
    project.run("approve", "dags/small.py", "--reason", "there is no medium size", expect=0)
    assert standings(project)["small"] == ("approved", "unchecked")


def test_a_helper_is_not_ready_while_a_dag_fails_at_its_line(project):
    edit_helper(project, ("return 11\n", "return 10\n"), ("return 50 * 2", "return 100 / 0"))
    roots = [cause["root"] for cause in units_of(project)["sizes"]["causes"]]
    assert "a DAG fails at one of its lines" in roots
