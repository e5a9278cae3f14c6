"""What a reader has to know about a unit first. The document, the page and the prompt all say it this way."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from harness.common.plain import count, some
from harness.records.claude import Usage
from harness.records.evidence import Check, Verdict
from harness.records.findings import Standing
from harness.records.review import Author, Change
from harness.records.status import State, UnitStatus

MODELS = frozenset({Author.DEVELOPER, Author.BUG_FIX})
LAYERS = {
    "developer": "Developer",
    "manager": "Manager",
    "qa": "QA",
    "repair loop": "Repair loop",
    "model": "Model",
    "harness": "Harness",
}


class Concern(NamedTuple):
    layer: str
    text: str
    proposal: str
    id: str
    """What `accept` or `dismiss` takes, if one of them applies."""


def verdict_of(status: UnitStatus) -> str:
    """The sentence that follows the state."""
    if status.state is State.PENDING:
        return "It has not been through every layer as it now stands."
    if status.state is State.NEEDS_HUMAN:
        return f"A person has to look at {count(len(status.causes), 'point')}."
    if status.state is State.READY:
        limit = " in what was exercised" if not_exercised(status) else ""
        return f"No layer found a fault{limit}. It awaits sign-off."
    decision = status.decisions[-1]
    verb = "Approved" if decision.choice == "approve" else "Rejected"
    return f"{verb} by {decision.by}" + (f": {decision.reason}" if decision.reason else ".")


def concerns_of(status: UnitStatus) -> list[Concern]:
    findings = {f"{each.place}: {each.message}": each for each in status.findings}
    differences = {str(check): check.id for check in status.evidence.differences} if status.evidence else {}
    concerns = []
    for cause in status.causes:
        finding = findings.get(cause.detail)
        dismissable = finding and finding.by_model and finding.path in status.candidate.files
        handle = finding.id if finding and dismissable else differences.get(cause.detail, "")
        concerns.append(
            Concern(LAYERS[cause.layer], cause.detail, finding.proposal if finding else "", handle)
        )
    return concerns


def checks_of(status: UnitStatus, verdict: Verdict) -> tuple[Check, ...]:
    return status.evidence.with_verdict(verdict) if status.evidence else ()


def not_exercised(status: UnitStatus) -> list[str]:
    return by_reason(checks_of(status, Verdict.NOT_EXERCISED))


def by_reason(checks: Iterable[Check]) -> list[str]:
    """One line for each reason, naming the tasks that it holds for."""
    places: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for check in checks:
        places[check.area, check.note or check.actual][check.task_id or check.subject] = None
    return [
        f"{some(list(names))} ({area})" + (f": {reason}" if reason else "")
        for (area, reason), names in places.items()
    ]


def evidence_in_brief(status: UnitStatus) -> str:
    if not status.evidence:
        return "QA has not run."
    tally, coverage = Counter(check.verdict for check in status.evidence.checks), status.evidence.coverage
    verdicts = ", ".join(f"{tally[verdict]} {verdict}" for verdict in Verdict if tally[verdict])
    checks = f"{count(tally.total(), 'check')}: {verdicts}." if tally else "No check ran."
    return checks + f" {coverage}." * bool(coverage.tasks)


def findings_in_brief(status: UnitStatus) -> str:
    raised = [finding for finding in status.findings if finding.raised_by != "developer"]
    standing = sum(finding.standing is Standing.OPEN for finding in raised)
    refuted = f", {len(raised) - standing} refuted" * (len(raised) > standing)
    found = count(standing, "open finding") if standing else "no open finding"
    return f"{count(len(status.audits), 'audit')} answered: {found}{refuted}."


def parts_of(change: Change) -> list[str]:
    """A fixer that did several things lists them in one summary."""
    return re.split(r"; (?=[`A-Z])", change.summary)


def is_unproven(status: UnitStatus, change: Change) -> bool:
    """Whether QA fell short of showing the change to be faithful."""
    if not status.evidence or not status.evidence.passed:
        return True
    return any(
        proof.standing != "proven" and proof.claim.rule in (None, change.rule) for proof in status.proofs
    )


def paid_calls(statuses: Iterable[UnitStatus]) -> list[Usage]:
    return [usage for status in statuses for usage in status.usage]


def cost_in_words(calls: list[Usage]) -> str:
    if not calls:
        return "no model was called"
    read, written = sum(call.input_tokens for call in calls), sum(call.output_tokens for call in calls)
    cached, dollars = sum(call.cached_tokens for call in calls), sum(call.dollars for call in calls)
    tokens = f"{read:,} tokens in ({cached:,} cached), {written:,} out"
    return f"{count(len(calls), 'call')}, {tokens}" + f", ${dollars:,.2f}" * bool(dollars)
