"""A workspace that release 65b100c made, with a decision of each sort. Never write the fixture again."""

import json
import shutil

import pytest

from tests.support.workspaces import REPOSITORY, dag_harness

STATES = {
    "dags/accepted.py": "approved",
    "dags/approved.py": "approved",
    "dags/edited.py": "approved",
    "dags/naming.py": "promoted",
    "dags/promoted.py": "promoted",
    "dags/rejected.py": "rejected",
    "dags/waiting.py": "ready",
}


@pytest.fixture
def workspace(tmp_path):
    return shutil.copytree(REPOSITORY / "tests/fixtures/format-1-team", tmp_path / "team") / "workspace"


def states(workspace):
    units = json.loads(dag_harness("status", "--json", cwd=workspace, expect=0).stdout)["units"]
    return {unit["path"]: unit["state"] for unit in units}


def test_it_opens_with_every_decision_in_place(workspace):
    assert states(workspace) == STATES


def test_a_run_changes_no_decision_and_the_approved_files_are_promoted(workspace):
    dag_harness("migrate", "--all", "--no-input", cwd=workspace, expect=1)
    assert states(workspace) == STATES
    documents = "".join(path.read_text() for path in workspace.glob("reports/batch-*/dags/*.md"))
    assert "the source is flaky" in documents
    assert "it is to be retired" in documents
    dag_harness("promote", cwd=workspace, expect=0)
    assert "# Owned by the finance team." in (workspace / "../project/dags/edited.py").read_text()
    assert "retries=9" in (workspace / "../project/dags/accepted.py").read_text()
    assert "schedule_interval" in (workspace / "../project/dags/rejected.py").read_text()
