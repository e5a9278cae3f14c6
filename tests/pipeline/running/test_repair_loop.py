"""QA fails, the Manager applies fixers, and the loop knows when to stop."""

import pytest

from harness.developer.fixers_first import draft
from harness.manager.triage import reason_to_halt
from harness.records.review import Candidate
from harness.records.status import QaRun
from harness.rules.engine import apply_rules
from tests.support.running import legacy_dag, run
from tests.support.workspaces import Project

pytestmark = pytest.mark.slow

FORGOTTEN = {"dags/a_one_slip.py": {"catchup"}, "dags/b_many_slips.py": None}


def careless(brief):
    """A Developer that leaves out some rules, or all of them and adds a fault that no fixer knows."""
    if brief.unit.path not in FORGOTTEN:
        return draft(brief)
    if not (left_out := FORGOTTEN[brief.unit.path]):
        slipped = {
            path: text.replace('"export",', '"export", retries=9,') for path, text in brief.legacy.items()
        }
        return Candidate(files=slipped)
    kept = [rule.id for rule in brief.spec.skill.rules if rule.id not in left_out]
    return apply_rules(brief.spec, brief.unit, brief.legacy, brief.helpers, only=kept)


@pytest.fixture(scope="module")
def outcome(tmp_path_factory):
    files = {
        "dags/a_one_slip.py": legacy_dag("a"),
        "dags/b_many_slips.py": legacy_dag("b"),
        "dags/c_after.py": legacy_dag("c"),
    }
    return run(Project(tmp_path_factory.mktemp("repair"), files), keep_going=False, draft=careless)


def test_the_manager_mends_a_small_slip_itself(outcome):
    status = outcome[0]["dags/a_one_slip.py"]
    assert (status.state, len(status.qa_runs)) == ("ready", 2)
    assert status.candidate.review.changes[-1].author == "manager"


def test_three_failed_qa_runs_stop_the_batch(outcome):
    statuses, halted_by = outcome
    status = statuses["dags/b_many_slips.py"]
    assert (halted_by, status.state) == ("dags/b_many_slips.py", "needs-human")
    assert len(status.qa_runs) == 3
    assert status.qa_runs[-1].triage.startswith("ceiling")
    assert statuses["dags/c_after.py"].state == "pending"


@pytest.mark.parametrize(
    ("failures", "reason"),
    [
        (["ab"], None),
        (["abc", "ab"], None),
        (["ab", "ab"], "no progress"),
        (["ab", "cd"], "flat count"),
        (["abc", "d", "abc"], "oscillation"),
        (["abc", "ab", "a"], "ceiling"),
    ],
)
def test_why_the_loop_stops(failures, reason):
    found = reason_to_halt([QaRun(candidate="", failures=tuple(each)) for each in failures])
    assert (found and found.partition(":")[0]) == reason
