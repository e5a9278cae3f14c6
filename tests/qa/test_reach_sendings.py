"""What two versions of a provider send, held against each other."""

import pytest

from harness.qa.compare import sendings
from harness.qa.compare.comparison import Place
from harness.qa.observation import Instance, Task
from harness.records.evidence import Area, Verdict

GIVEN = {"source": "raw.orders", "target": "clean.orders", "conn_id": "dwh"}
TASK = Task(lineage=("airflow.Copy",), upstream=(), settings={}, given=GIVEN, effective={}, changed=())
TYPE_ERROR = {"kind": "TypeError", "message": "no such mode"}


def sending(what="hook(dwh).copy", ending=(), **details):
    calls = [{"what": what, "details": details}] if details else []
    return {"task_id": "a", "calls": calls, "results": {}, **dict(ending)}


LEGACY = sending(source="raw.orders", target="clean.orders", job_id="job-1")


def compared(target):
    before, after = (Instance(state="success", sendings=[each]) for each in (LEGACY, target))
    return list(sendings.compare(Place(Area.OUTSIDE, "d", "a"), before, after, TASK, TASK))


@pytest.mark.parametrize(
    "target",
    [
        sending(source="raw.orders", target="clean.orders", job_id="job-2", user_agent="new"),
        sending("hook(dwh).insert_job", job={"from": ["raw", "orders"], "to": "`clean`.`orders`"}),
    ],
    ids=["other ids and defaults", "another call"],
)
def test_a_provider_may_change_inside(target):
    assert {each.verdict for each in compared(target)} == {Verdict.SAME}


@pytest.mark.parametrize(
    ("target", "subject"),
    [
        (sending(source="clean.orders", target="raw.orders"), "hook.copy.source"),
        (sending(source="raw.orders"), "hook.copy.target"),
        (sending("hook(default).copy", source="raw.orders", target="clean.orders"), "connection"),
        (sending(ending={"stopped_because": "it raises", "error": TYPE_ERROR}), "what it sends"),
    ],
    ids=["swapped", "ignored", "other connection", "error before any call"],
)
def test_what_the_team_gave_has_to_arrive(target, subject):
    assert subject in [each.subject for each in compared(target) if each.differs]


@pytest.mark.parametrize(
    ("target", "words"),
    [
        (sending(ending={"stopped_because": "it waits"}), "only its arguments are compared: it waits"),
        (sending("hook(dwh).exists", {"stopped_because": "it waits"}, table="x"), "only its first calls"),
    ],
)
def test_an_operator_that_cannot_be_driven_says_so(target, words):
    (comparison,) = [each for each in compared(target) if each.verdict is not Verdict.SAME]
    assert comparison.verdict is Verdict.NOT_EXERCISED
    assert words in comparison.note


@pytest.mark.parametrize(
    ("looked_for", "passed_on", "verdict"),
    [
        ("clean.orders", "<stand-in hook(dwh).find().name>", Verdict.NOT_EXERCISED),
        ("other.table", "<stand-in hook(dwh).find().name>", Verdict.DIFFERS),
        ("clean.orders", "<stand-in result of extract>", Verdict.DIFFERS),
        ("clean.orders", "other.table", Verdict.DIFFERS),
    ],
)
def test_a_provider_may_read_back_what_it_has_sent(looked_for, passed_on, verdict):
    target = sending(source="raw.orders", target=passed_on)
    target["calls"].insert(0, {"what": "hook(dwh).find", "details": {"name": looked_for}})
    assert {each.verdict for each in compared(target)} == {verdict}
