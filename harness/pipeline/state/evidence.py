"""A unit's evidence in full: what QA saw of it, what only shows across units, and what a person accepted."""

from collections.abc import Iterable

from harness.pipeline.state.migration import MigrationState
from harness.qa.identities import duplicate_ids
from harness.records.evidence import Check, Evidence, Verdict
from harness.records.progress import Waiver
from harness.records.review import Claim
from harness.records.status import Proof
from harness.records.units import UnitKind


def is_examined(migration: MigrationState, path: str) -> bool:
    """Whether QA runs this unit itself. The others are proved through the DAGs that use them."""
    return migration.pipeline.runs("qa") and migration.units[path].kind in (UnitKind.DAG, UnitKind.IGNORE)


def evidence_of(migration: MigrationState, path: str) -> Evidence | None:
    evidence = migration.evidence(path)
    if evidence and migration.units[path].kind == UnitKind.DAG and len(rivals := migration.rivals(path)) > 1:
        evidence = evidence.with_checks(duplicate_ids(rivals).get(path, ()))
    return evidence and with_acceptances(evidence, migration[path].waivers)


def with_acceptances(evidence: Evidence, waivers: Iterable[Waiver]) -> Evidence:
    accepted = {waiver.id: f"accepted by {waiver.by}: {waiver.reason}" for waiver in waivers}
    if not accepted:
        return evidence
    checks = tuple(
        check.model_copy(update={"verdict": Verdict.ACCEPTED, "note": accepted[check.id]})
        if check.verdict is Verdict.DIFFERS and check.id in accepted
        else check
        for check in evidence.checks
    )
    return evidence.model_copy(update={"checks": checks})


def prove(claim: Claim, checks: Iterable[Check]) -> Proof:
    """Proven only if each area that the claim rests on was checked, and every such check ran and passed."""
    bearing = [
        check
        for check in checks
        if check.area in claim.areas and (not claim.task_id or check.task_id == claim.task_id)
    ]
    verdicts = {check.verdict for check in bearing}
    ids = tuple(check.id for check in bearing)
    if Verdict.DIFFERS in verdicts:
        return Proof(claim=claim, standing="disproven", checks=ids)
    covered = {check.area for check in bearing} >= set(claim.areas)
    return Proof(
        claim=claim, standing="proven" if covered and verdicts == {Verdict.SAME} else "unproven", checks=ids
    )
