"""Derives a unit's state from its record. No state is stored, so none can outlive what it rested on."""

from dataclasses import dataclass

from harness.pipeline import causes
from harness.pipeline.board import Board
from harness.pipeline.evidence import evidence_of, is_examined, prove
from harness.pipeline.findings import findings_of
from harness.records.base import digest
from harness.records.dossier import Cause, Dossier, State
from harness.records.errors import UnreadableFileError
from harness.records.evidence import Area, Check, Coverage, Evidence, Verdict
from harness.records.progress import Progress
from harness.records.review import Candidate
from harness.records.units import UnitKind


@dataclass(frozen=True)
class _QaResult:
    finished: bool
    evidence: Evidence | None = None
    causes: tuple[Cause, ...] = ()
    proved_through: tuple[str, ...] = ()


def dossier_of(board: Board, path: str) -> Dossier:
    settings, progress = board.workspace.settings, board[path]
    blank = Dossier(
        unit=board.units[path],
        batch=board.batches[path],
        state=State.PENDING,
        engine=progress.join.engine if progress.join else settings.engine,
        skill=board.mandate.skill.name,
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
        if path in board.unreadable:
            raise UnreadableFileError(board.unreadable[path])
        if progress.draft:
            return blank.model_copy(update=_assessment(board, path))
        faults = (progress.fault,) if progress.fault else ()
    except UnreadableFileError as error:
        faults = (causes.unreadable(error),)
    return blank.model_copy(
        update={"causes": faults, "state": State.NEEDS_HUMAN if faults else State.PENDING}
    )


def all_dossiers(board: Board) -> list[Dossier]:
    return [dossier_of(board, path) for path in sorted(board.units, key=board.place)]


def _assessment(board: Board, path: str) -> dict[str, object]:
    progress, candidate = board[path], board[path].candidate
    joined = progress.join if progress.join and progress.join.subject == board.audit_subject(path) else None
    findings, qa = findings_of(board, path), _qa_result(board, path)
    found = [
        *filter(None, [progress.fault]),
        *causes.from_findings(findings, candidate.files, board.mandate.skill),
        *qa.causes,
        *causes.from_steps(progress, failing=bool(qa.causes)),
    ]
    found = found or list(causes.from_route(progress))
    # A shared unit's evidence grows with each batch that uses it; a failure there reopens it as a new cause.
    own_evidence = qa.evidence if is_examined(board, path) else None
    bound_to = digest(
        candidate.files, board.helpers(path), progress.origin, board.legacy_helpers(path), own_evidence
    )
    stopped = bool(progress.fault or (joined and joined.missing))
    finished = stopped or bool(joined and qa.finished and _is_settled(board, path, qa))
    state = _state(progress, bound_to, found) if finished else State.PENDING
    return {
        "state": state,
        "causes": tuple(dict.fromkeys(found)) if finished else (),
        "legacy": board.legacy(path),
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


def _is_settled(board: Board, path: str, qa: _QaResult) -> bool:
    """Whether neither the Skeptic nor the repair loop has work left on the unit."""
    progress = board[path]
    raised = progress.audits.get("model")
    challenged = progress.challenge and raised and progress.challenge.subject == raised.subject
    if raised and raised.findings and not challenged and board.pipeline.runs("skeptic"):
        return not (progress.join and "model" in progress.join.expected)
    if qa.causes and is_examined(board, path) and board.pipeline.runs("triage"):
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


def _qa_result(board: Board, path: str) -> _QaResult:
    if is_examined(board, path):
        evidence = evidence_of(board, path)
        return _QaResult(bool(evidence), evidence, tuple(causes.from_evidence(evidence)) if evidence else ())
    if not board.pipeline.runs("qa"):
        return _QaResult(finished=True)
    if board.units[path].kind is UnitKind.REQUIREMENTS:
        note = "the target environment is built from harness.yaml, not from this file"
        check = Check(
            area=Area.IMPORT, subject=f"installing {path}", verdict=Verdict.NOT_EXERCISED, note=note
        )
        return _QaResult(True, Evidence(checks=(check,)))
    return _through_users(board, path)


def _through_users(board: Board, path: str) -> _QaResult:
    users = sorted(user for user in board.users[path] if board.units[user].kind is UnitKind.DAG)
    if not users:
        detail = f"No DAG visibly uses {path}, so QA could not run it."
        return _QaResult(True, causes=(Cause(layer="qa", root="no DAG uses this file", detail=detail),))
    examined = {
        user: evidence for user in users if board[user].draft and (evidence := evidence_of(board, user))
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
