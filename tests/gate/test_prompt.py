"""What the prompt shows and returns, on statuses built by hand."""

import io
from itertools import count

import pytest
from rich.console import Console

from harness.gate import SignOff, riskiest_first
from harness.records.review import Author, Claim, Route
from harness.records.status import Proof
from tests.support.statuses import BY_MODEL, HOSTILE, IMPORT, SCHEDULE, approved, status, troubled

NEW_IMPORT = "+ from airflow.providers.standard"


@pytest.fixture
def sit(monkeypatch):
    def sit(typed, *statuses, history=(), seconds_each=60):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        console = Console(file=io.StringIO(), width=80)
        prompt = SignOff(console, "reviewer", history, clock=count(step=seconds_each).__next__)
        answers = [prompt.ask(each, number, len(statuses)) for number, each in enumerate(statuses, 1)]
        return answers, console.file.getvalue()

    return sit


def several(number):
    return [status(f"dags/{each}.py") for each in range(number)]


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("a\n", ("approve", "")),
        (" Approve \r\n", ("approve", "")),
        ("r\nwrong table\n", ("reject", "wrong table")),
        ("s\n", ("skip", "")),
        ("e\n", ("edit", "")),
        ("\n\nyes\nall\n", ("quit", "")),
        ("r\n\ns\n", ("skip", "")),
        ("r\n", ("quit", "")),
    ],
)
def test_only_a_whole_answer_decides(sit, typed, answer):
    assert sit(typed, status())[0] == [answer]


def test_approving_what_needs_a_person_takes_a_reason(sit):
    answers, screen = sit("a\n \na\nthe table is retired\n", troubled())
    assert answers == [("approve", "the table is retired")]
    assert "That takes a reason" in screen


def test_a_kind_that_this_reviewer_approved_is_folded_until_the_full_diff_is_asked_for(sit):
    _, screen = sit("d\ns\n", status(), history=[approved("dags/a.py", steps=[IMPORT])])
    first, full, _ = screen.split("Sign off")
    assert "folded    1 proven change of a kind that you approved" in first
    assert "schedule=DAILY_INTERVALS" in first
    assert NEW_IMPORT not in first
    assert NEW_IMPORT in full


def test_an_approval_in_this_session_folds_and_a_skip_does_not(sit):
    _, screen = sit("s\na\ns\n", *several(3))
    assert [NEW_IMPORT in each for each in screen.split("Sign off")[:3]] == [True, True, False]


def test_a_notice_is_spelled_out_until_a_unit_with_it_is_approved(sit):
    units = [status(path, review={"notices": ("Give a date.",)}) for path in ("a.py", "b.py")]
    first, second, _ = sit("a\ns\n", *units)[1].split("Sign off")
    assert "Give a date." in first
    assert "1 notice that you have read before" in second


def test_what_someone_else_approved_is_not_folded(sit):
    assert NEW_IMPORT in sit("s\n", status(), history=[approved("dags/a.py", by="colleague")])[1]


def test_lines_by_a_model_and_unproven_lines_stand_out_however_often_approved(sit):
    steps = (IMPORT, SCHEDULE, BY_MODEL)
    proof = Proof(claim=Claim(text="", areas=("schedule",), rule="schedule"), standing="unproven", checks=())
    _, screen = sit("s\n", status(steps=steps, proofs=(proof,)), history=[approved("dags/a.py", steps=steps)])
    assert "?   9 + with DAG(" in screen
    assert "M  10 +     BashOperator(" in screen
    assert NEW_IMPORT not in screen


def test_a_line_that_no_change_describes_is_never_folded(sit):
    unit = status()
    files = {path: text.replace("RETRIES = 2", "RETRIES = 0") for path, text in unit.candidate.files.items()}
    unit = unit.model_copy(update={"candidate": unit.candidate.model_copy(update={"files": files})})
    assert "?   6 + RETRIES = 0" in sit("s\n", unit, history=[approved("dags/a.py")])[1]


def test_one_key_each_opens_the_document_and_the_evidence(sit):
    _, document, evidence, _ = sit("o\nv\ns\n", troubled())[1].split("Sign off")
    assert "Findings (Manager)" in document
    assert "Stand-ins" in evidence


def test_hasty_approvals_are_pointed_out_and_never_blocked(sit):
    answers, screen = sit("a\n" * 5, *several(5), seconds_each=1)
    assert answers == [("approve", "")] * 5
    assert ["came faster" in each for each in screen.split("Sign off")[:5]] == [False] * 3 + [True, False]
    assert "came faster" not in sit("a\n" * 5, *several(5), seconds_each=30)[1]


@pytest.mark.parametrize(("units", "seconds_each"), [(21, 30), (4, 1000)])
def test_a_long_stretch_is_pointed_out(sit, units, seconds_each):
    screens = sit("s\n" * units, *several(units), seconds_each=seconds_each)[1].split("Sign off")[:units]
    assert ["long stretch" in each for each in screens] == [False] * (units - 1) + [True]


def test_hostile_text_cannot_drive_the_terminal_and_fits_in_80_columns(sit):
    _, screen = sit("d\no\nv\ns\n", troubled("dags/\x1b[2J.py", HOSTILE))
    assert not {"\x1b", "\x07", "\u202e"} & set(screen)
    assert "[red]rich[/red]" in screen
    assert max(map(len, screen.splitlines())) <= 80


def test_riskiest_first():
    units = [
        status("low.py", route=Route(path="quick", risk="low", reason="")),
        status("medium.py"),
        status("model.py", steps=[("x", "data", "ops", Author.BUG_FIX)]),
        troubled("blocked.py"),
    ]
    assert riskiest_first(units) == units[::-1]
