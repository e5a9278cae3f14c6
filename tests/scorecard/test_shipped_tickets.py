"""The scorecard as a user runs it: every shipped ticket, on the default target."""

import json

import pytest

from harness.scorecard.tickets import SHIPPED, load_tickets
from tests.support.workspaces import dag_harness

pytestmark = pytest.mark.slow

TICKETS = [ticket.name for ticket in load_tickets(SHIPPED)]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    done = dag_harness("scorecard", "--json", cwd=tmp_path_factory.mktemp("anywhere"))
    assert done.stdout, done.stderr
    (grading,) = json.loads(done.stdout)["targets"]
    return done.returncode, grading


def test_all_six_numbers_pass(run):
    status, grading = run
    assert [number for number in grading["numbers"] if not number["passed"]] == []
    assert (status, len(grading["numbers"])) == (0, 6)
    assert len(grading["tickets"]) >= 43


@pytest.mark.parametrize("name", TICKETS)
def test_the_ticket_comes_out_right(run, name):
    (outcome,) = (each for each in run[1]["tickets"] if each["ticket"] == name)
    assert outcome["correct"], outcome["reason"]
