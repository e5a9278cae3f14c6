"""A unit's findings in full: from each static layer, from the ledger, and from the helpers that it uses."""

from collections.abc import Iterable

from harness.manager.reach import within_reach
from harness.pipeline.state.migration import MigrationState
from harness.records.findings import Finding, Standing
from harness.records.progress import Waiver


def findings_of(migration: MigrationState, path: str) -> tuple[Finding, ...]:
    with migration.lock:
        inconsistent = list(migration.ledger.findings(migration.place(path)))
    in_helpers = (
        finding
        for helper in migration.units[path].helpers
        for finding in _own(migration, helper)
        if finding.standing is Standing.OPEN
    )
    inherited = within_reach(in_helpers, migration[path].candidate.files, migration.helpers(path))
    return (*_own(migration, path), *inherited, *inconsistent)


def _own(migration: MigrationState, path: str) -> list[Finding]:
    progress = migration[path]
    if not (joined := progress.join):
        return list(progress.candidate.review.leftovers)
    audits = {name: progress.audits.get(name) for name in joined.expected}
    if progress.challenge and progress.challenge.subject == joined.subject:
        audits["model"] = progress.challenge
    current = [
        audit
        for audit in (*audits.values(), progress.batch_review, progress.claim_audit)
        if audit and audit.subject == joined.subject
    ]
    raised = [
        *progress.candidate.review.leftovers,
        *(finding for audit in current for finding in audit.findings),
    ]
    distinct: dict[tuple[str, str, int | None, str], Finding] = {}
    for finding in raised:
        distinct.setdefault((finding.rule, finding.path, finding.line, finding.message), finding)
    return with_dismissals(distinct.values(), progress.waivers)


def with_dismissals(findings: Iterable[Finding], waivers: Iterable[Waiver]) -> list[Finding]:
    dismissals = {waiver.id: f"{waiver.by}: {waiver.reason}" for waiver in waivers}
    return [
        finding.model_copy(
            update={"standing": Standing.REFUTED_BY_PERSON, "refutation": dismissals[finding.id]}
        )
        if finding.by_model and finding.standing is Standing.OPEN and finding.id in dismissals
        else finding
        for finding in findings
    ]
