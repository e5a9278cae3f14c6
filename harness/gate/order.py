"""The first diff of a session gets the most care, so it should be the one that needs it most."""

from collections.abc import Iterable

from harness.records.evidence import Verdict
from harness.records.status import UnitStatus
from harness.reporting.summary import MODELS, checks_of

RISKS = ("low", "medium", "high")


def riskiest_first(statuses: Iterable[UnitStatus]) -> list[UnitStatus]:
    return sorted(statuses, key=_risk, reverse=True)


def _risk(status: UnitStatus) -> tuple[int, ...]:
    changes = status.candidate.review.changes
    return (
        bool(status.causes),
        bool(checks_of(status, Verdict.DIFFERS)),
        any(change.author in MODELS for change in changes),
        RISKS.index(status.route.risk if status.route else "high"),
        sum(proof.standing != "proven" for proof in status.proofs),
        len(checks_of(status, Verdict.NOT_EXERCISED)),
        len(changes),
    )
