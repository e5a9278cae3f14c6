"""Derives a unit's state from its record. No state is stored, so none can outlive what it rested on."""

from dataclasses import dataclass

from harness.pipeline.state import causes
from harness.pipeline.state.evidence import evidence_of, is_examined, prove
from harness.pipeline.state.findings import findings_of
from harness.pipeline.state.migration import MigrationState
from harness.records.base import digest
from harness.records.errors import UnreadableFileError
from harness.records.evidence import Area, Check, Coverage, Evidence, Verdict
from harness.records.progress import Progress
from harness.records.review import Candidate
from harness.records.status import Cause, State, UnitStatus
from harness.records.units import UnitKind


@dataclass(frozen=True)
class _QaResult:
    finished: bool
    evidence: Evidence | None = None
    causes: tuple[Cause, ...] = ()
    proved_through: tuple[str, ...] = ()


def status_of(migration: MigrationState, path: str) -> UnitStatus:
    settings, progress = migration.workspace.settings, migration[path]
    blank = UnitStatus(
        unit=migration.units[path],
        batch=migration.batches[path],
        state=State.PENDING,
        engine=progress.join.engine if progress.join else settings.engine,
        skill=migration.spec.skill.name,
        legacy_version=settings.legacy.airflow,
        target_version=settings.target.airflow,
        adopted=settings.adopt,
        legacy={},
        candidate=Candidate(files={}),
        decisions=progress.decisions,
        usage=progress.usage,
        digest="",
    )
    try:
        if path in migration.unreadable:
            raise UnreadableFileError(migration.unreadable[path])
        if progress.draft:
            return blank.model_copy(update=_assessment(migration, path))
        faults = (progress.fault,) if progress.fault else ()
    except UnreadableFileError as error:
        faults = (causes.unreadable(error),)
    return blank.model_copy(
        update={"causes": faults, "state": State.NEEDS_HUMAN if faults else State.PENDING}
    )


def all_statuses(migration: MigrationState) -> list[UnitStatus]:
    return [status_of(migration, path) for path in sorted(migration.units, key=migration.place)]


def _assessment(migration: MigrationState, path: str) -> dict[str, object]:
    progress, candidate = migration[path], migration[path].candidate
    joined = (
        progress.join if progress.join and progress.join.subject == migration.audit_subject(path) else None
    )
    findings, qa = findings_of(migration, path), _qa_result(migration, path)
    found = [
        *filter(None, [progress.fault]),
        *causes.from_findings(findings, candidate.files, migration.spec.skill),
        *qa.causes,
        *causes.from_steps(progress, failing=bool(qa.causes)),
    ]
    found = found or list(causes.from_route(progress))
    # A shared unit's evidence grows with each batch that uses it; a failure there reopens it as a new cause.
    own_evidence = qa.evidence if is_examined(migration, path) else None
    bound_to = digest(
        candidate.files,
        migration.helpers(path),
        progress.origin,
        migration.legacy_helpers(path),
        own_evidence,
    )
    stopped = bool(progress.fault or (joined and joined.missing))
    finished = stopped or bool(joined and qa.finished and _is_settled(migration, path, qa))
    state = _state(progress, bound_to, found) if finished else State.PENDING
    return {
        "state": state,
        "causes": tuple(dict.fromkeys(found)) if finished else (),
        "legacy": migration.legacy(path),
        "candidate": candidate,
        "route": progress.route,
        "audits": tuple(name for name in joined.expected if name not in joined.missing) if joined else (),
        "findings": findings,
        "evidence": qa.evidence,
        "proved_through": qa.proved_through,
        "qa_runs": progress.triage.runs if progress.triage else (),
        "proofs": tuple(
            prove(claim, qa.evidence.checks if qa.evidence else ()) for claim in candidate.review.claims
        ),
        "digest": bound_to,
    }


def _is_settled(migration: MigrationState, path: str, qa: _QaResult) -> bool:
    """Whether neither the Skeptic nor the repair loop has work left on the unit."""
    progress = migration[path]
    raised = progress.audits.get("model")
    challenged = progress.challenge and raised and progress.challenge.subject == raised.subject
    if raised and raised.findings and not challenged and migration.pipeline.runs("skeptic"):
        return not (progress.join and "model" in progress.join.expected)
    if qa.causes and is_examined(migration, path) and migration.pipeline.runs("triage"):
        return progress.triage is not None and progress.triage.outcome != "repairing"
    return True


def _state(progress: Progress, bound_to: str, found: list[Cause]) -> State:
    decision = progress.decisions[-1] if progress.decisions else None
    if decision and decision.digest == bound_to:
        if decision.choice == "approve" and {cause.root for cause in found} <= set(decision.despite):
            return State.PROMOTED if progress.promotion.completed == bound_to else State.APPROVED
        if decision.choice == "reject":
            return State.REJECTED
    return State.NEEDS_HUMAN if found else State.READY


def _qa_result(migration: MigrationState, path: str) -> _QaResult:
    if is_examined(migration, path):
        evidence = evidence_of(migration, path)
        return _QaResult(bool(evidence), evidence, tuple(causes.from_evidence(evidence)) if evidence else ())
    if not migration.pipeline.runs("qa"):
        return _QaResult(finished=True)
    if migration.units[path].kind == UnitKind.REQUIREMENTS:
        note = "the target environment is built from harness.yaml, not from this file"
        check = Check(
            area=Area.IMPORT, subject=f"installing {path}", verdict=Verdict.NOT_EXERCISED, note=note
        )
        return _QaResult(True, Evidence(checks=(check,)))
    return _through_users(migration, path)


def _through_users(migration: MigrationState, path: str) -> _QaResult:
    users = sorted(user for user in migration.users[path] if migration.units[user].kind == UnitKind.DAG)
    if not users:
        detail = f"No DAG visibly uses {path}, so QA could not run it."
        return _QaResult(True, causes=(Cause(layer="qa", root="no DAG uses this file", detail=detail),))
    examined = {
        user: evidence
        for user in users
        if migration[user].draft and (evidence := evidence_of(migration, user))
    }
    passed = {user: evidence for user, evidence in examined.items() if evidence.passed}
    if not passed:
        detail = f"None of the DAGs that use {path} has passed QA: {', '.join(list(examined)[:5])}"
        cause = Cause(layer="qa", root="not proved by a DAG that uses it", detail=detail)
        return _QaResult(bool(examined), causes=(cause,))
    checks = tuple(
        Check(
            area=Area.EXECUTION, subject=f"through {user}", verdict=Verdict.SAME, note=str(evidence.coverage)
        )
        if user in passed
        else Check(
            area=Area.EXECUTION, subject=f"through {user}", verdict=Verdict.NOT_EXERCISED, note="it failed QA"
        )
        for user, evidence in examined.items()
    )
    totals = {
        name: sum(getattr(each.coverage, name) for each in passed.values()) for name in Coverage.model_fields
    }
    return _QaResult(True, Evidence(checks=checks, coverage=Coverage(**totals)), proved_through=tuple(passed))
