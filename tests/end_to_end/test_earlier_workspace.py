"""A workspace that release 65b100c made, with a decision of each sort. Never write the fixture again."""

import json
import shutil

import pytest

from tests.support.crashing import files_in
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


def test_its_evidence_has_no_proof_level(workspace):
    units = json.loads(dag_harness("status", "--json", cwd=workspace, expect=0).stdout)["units"]
    assert {unit["proof"]["level"] for unit in units} == {"not measured"}


def test_it_opens_with_every_decision_in_place(workspace):
    before = files_in(workspace)
    # No person has decided on this one, and its evidence is an earlier QA's.
    assert states(workspace) == STATES | {"dags/waiting.py": "pending"}
    assert files_in(workspace) == before


def test_a_fresh_clone_opens_the_same_with_no_sandbox(workspace):
    shutil.rmtree(workspace / "sandbox")
    assert states(workspace) == STATES | {"dags/waiting.py": "pending"}


def test_promote_first_proves_again_what_the_earlier_release_proved(workspace):
    promoted = dag_harness("promote", cwd=workspace, expect=0)
    assert "format 2" in promoted.stderr
    assert "/sandbox/baseline/" in (workspace / ".gitignore").read_text()
    assert "dags/approved.py: qa wrote" in (workspace / ".harness/harness.log").read_text()
    assert "promoted  dags/approved.py" in promoted.stdout
    assert "schedule_interval" in (workspace / "sandbox/baseline/dags/promoted.py").read_text()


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
