"""The first diff of a session gets the most care, so it should be the one that needs it most."""

from collections.abc import Iterable

from harness.records.evidence import Verdict
from harness.records.status import UnitStatus
from harness.reporting.summary import MODELS, checks_of

RISKS = ("low", "medium", "high")


def riskiest_first(statuses: Iterable[UnitStatus]) -> list[UnitStatus]:
    return sorted(statuses, key=_risk, reverse=True)


def _risk(status: UnitStatus) -> tuple[int, ...]:
    """The weightiest sign first."""
    changes = status.candidate.review.changes
    has_causes = bool(status.causes)
    differs = bool(checks_of(status, Verdict.DIFFERS))
    changed_by_model = any(change.author in MODELS for change in changes)
    routed_risk = RISKS.index(status.route.risk if status.route else "high")
    claims_not_proven = sum(proof.standing != "proven" for proof in status.proofs)
    not_exercised = len(checks_of(status, Verdict.NOT_EXERCISED))
    return has_causes, differs, changed_by_model, routed_risk, claims_not_proven, not_exercised, len(changes)
