"""The first diff of a sitting gets the most care, so it should be the one that needs it most."""

from collections.abc import Iterable

from harness.records.dossier import Dossier
from harness.records.evidence import Verdict
from harness.reporting.summary import MODELS, checks_of

RISKS = ("low", "medium", "high")


def riskiest_first(dossiers: Iterable[Dossier]) -> list[Dossier]:
    return sorted(dossiers, key=_risk, reverse=True)


def _risk(dossier: Dossier) -> tuple[int, ...]:
    changes = dossier.candidate.review.changes
    return (
        bool(dossier.causes),
        bool(checks_of(dossier, Verdict.DIFFERS)),
        any(change.author in MODELS for change in changes),
        RISKS.index(dossier.route.risk if dossier.route else "high"),
        sum(proof.standing != "proven" for proof in dossier.proofs),
        len(checks_of(dossier, Verdict.NOT_EXERCISED)),
        len(changes),
    )
