import pytest

from harness.manager import claim_audit
from harness.manager.agent import review, review_batch
from harness.manager.join import join
from harness.manager.skeptic import challenge
from harness.pipeline.state.causes import from_steps
from harness.records.errors import ModelError
from harness.records.evidence import Area, Check, Evidence, Verdict
from harness.records.findings import Finding, Standing
from harness.records.progress import Join, Progress
from harness.records.review import Claim, Review
from harness.records.status import Proof
from tests.support import answers
from tests.support.agents import DAG, manager_brief
from tests.support.messages_server import Stream


def raised(message, line=3, **fields):
    said = {"raised_by": "manager agent", "rule": "wrong-table", "by_model": True, **fields}
    return Finding(path=DAG, line=line, message=message, **said)


def test_the_manager_reads_the_document_both_versions_and_the_ledger(server, connect):
    brief = manager_brief(review=Review(decisions=("Moved to v2.",)), patterns=("config loading: tomllib",))
    server.script("manager", answers.finding_at(DAG, "orders_v2"))
    (found,) = review(connect(), brief)
    assert (found.place, found.by_model, found.standing) == (f"{DAG}:3", True, Standing.OPEN)
    for part in ("Moved to v2.", '3|TABLE = "orders"', '3|TABLE = "orders_v2"', "config loading: tomllib"):
        assert part in server.requests[0]


@pytest.mark.parametrize(
    ("cited", "told"),
    [
        (answers.finding(DAG, 99, "TABLE"), "has no line 99"),
        (answers.finding(DAG, 1, "TABLE"), "Lines that have it: 3"),
        (answers.finding(DAG, 3, "invented"), "Lines that have it: none"),
        (answers.finding("dags/other.py", 1, "x"), "not one of the migrated files"),
    ],
)
def test_a_finding_has_to_cite_a_line_that_exists(server, connect, cited, told):
    server.script("manager", answers.findings(cited), answers.finding_at(DAG, "TABLE"))
    assert [each.line for each in review(connect(), manager_brief())] == [3]
    assert told in server.requests[1].said[1]


def test_a_large_batch_is_reviewed_in_parts_that_are_counted(server, connect):
    briefs = [manager_brief(path=f"dags/d{number}.py") for number in range(25)]
    server.script("batch", Stream(stop_reason="refusal"), unit="dags/d20.py")
    with pytest.raises(ModelError, match="Only 1 of 2 batch reviews came back"):
        review_batch(connect(), briefs)
    assert "[cut: 5 more of this batch's units" in server.asked("batch", "dags/d0.py")[0]


def test_a_bug_of_ours_is_told_apart_from_a_fault_of_the_model(server, connect):
    server.script("manager", Stream(stop_reason="refusal"))
    audits = {"model": lambda: review(connect(), manager_brief()), "skill": lambda: 1 / 0}
    joined = Join(subject="", engine="claude", expected=tuple(audits), missing=join(audits, 600).missing)
    model, ours = from_steps(Progress(path=DAG, join=joined), failing=False)
    assert (model.layer, ours.layer) == ("model", "harness")
    assert "refused to answer" in model.detail
    assert "a bug in dag-harness, not in the DAG: ZeroDivisionError" in ours.detail


def test_each_finding_has_a_skeptic_of_its_own_and_survivors_are_ranked(server, connect):
    rulings = {
        "FALSE": answers.refuted("Line 3 is right."),
        "SMALL": answers.upheld("minor"),
        "GRAVE": answers.upheld("wrong data or an outage"),
    }
    server.script("skeptic", *[lambda asked: next(rulings[name] for name in rulings if name in asked)] * 3)
    judged = challenge(connect(), manager_brief(), [raised(name) for name in rulings])
    assert [(each.message, each.standing, each.refutation) for each in judged] == [
        ("GRAVE", Standing.OPEN, ""),
        ("SMALL", Standing.OPEN, ""),
        ("FALSE", Standing.REFUTED_BY_SKEPTIC, "Line 3 is right."),
    ]
    assert [sum(name in asked for name in rulings) for asked in server.requests] == [1, 1, 1]


def test_a_missing_ruling_is_not_a_refutation(server, connect):
    server.script("skeptic", answers.refuted(), Stream(stop_reason="refusal"))
    with pytest.raises(ModelError, match="Only 1 of 2 rulings of the Skeptic came back"):
        challenge(connect(), manager_brief(), [raised("One."), raised("Two.")])


def test_a_refutation_without_reasoning_goes_back(server, connect):
    server.script("skeptic", answers.refuted(" "))
    assert challenge(connect(), manager_brief(), [raised("One.")])[0].standing is Standing.OPEN


def test_a_refuted_finding_does_not_return_in_other_words(server, connect):
    before = [raised("Wrong table.", standing=Standing.REFUTED_BY_SKEPTIC, refutation="It is a view.")]
    again = [raised("The table is wrong."), raised("Elsewhere.", line=4)]
    judged = challenge(connect(), manager_brief(), again, before)
    assert [(each.line, each.refutation) for each in judged] == [(4, ""), (3, "It is a view.")]
    assert len(server.requests) == 1


def test_a_finding_of_a_fixed_rule_is_not_up_for_debate(server, connect):
    fixed = raised("A secret is added.", by_model=False)
    assert challenge(connect(), manager_brief(), [fixed]) == [fixed]
    assert not server.requests


def test_an_auditor_sees_code_and_checks_and_owes_a_verdict_on_every_claim(server, connect):
    check = Check(area=Area.TEMPLATES, subject="sql", verdict=Verdict.SAME, expected="SELECT 1")
    proofs = [
        Proof(claim=Claim(text=text, areas=("templates",)), standing="proven", checks=(check.id,))
        for text in ("The same SQL.", "The same rows.")
    ]
    cases = [claim_audit.Case(manager_brief(), proof, Evidence(checks=(check,))) for proof in proofs]
    server.script("auditor", {"verdicts": []}, answers.verdicts({"The same rows.": "partial proof"}))
    ((case, found),) = claim_audit.audit(connect(), cases)
    assert (case, found.rule, found.proposal) == (cases[1], "partial proof", "A narrower claim.")
    assert "SELECT 1" in server.requests[0]
    assert "orders_v2" in server.requests[0]
    assert "Claims 1 to 2 need one verdict each" in server.requests[1].said[1]
