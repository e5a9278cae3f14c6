"""What QA has to say of a unit, by the prover of its kind."""

from dataclasses import dataclass

from harness.pipeline.kinds.definition import NotProved, ProvedByItself, ProvedThroughUsers
from harness.pipeline.kinds.registry import kind_of
from harness.pipeline.state import causes
from harness.pipeline.state.evidence import evidence_of
from harness.pipeline.state.migration import MigrationState
from harness.records.evidence import Area, Check, Coverage, Evidence, Verdict
from harness.records.status import Cause
from harness.records.units import UnitKind

USERS_NAMED = 5


@dataclass(frozen=True)
class QaResult:
    finished: bool
    evidence: Evidence | None = None
    causes: tuple[Cause, ...] = ()
    proved_through: tuple[str, ...] = ()


def qa_result(migration: MigrationState, path: str) -> QaResult:
    if not migration.pipeline.runs("qa"):
        return QaResult(finished=True)
    match kind_of(migration.units[path]).prover:
        case ProvedByItself():
            return _by_itself(evidence_of(migration, path))
        case ProvedThroughUsers():
            return _through_users(migration, path)
        case NotProved(activity, why):
            check = Check(
                area=Area.IMPORT, subject=f"{activity} {path}", verdict=Verdict.NOT_EXERCISED, note=why
            )
            return QaResult(finished=True, evidence=Evidence(checks=(check,)))


def _by_itself(evidence: Evidence | None) -> QaResult:
    if evidence is None:
        return QaResult(finished=False)
    return QaResult(finished=True, evidence=evidence, causes=tuple(causes.from_evidence(evidence)))


def _through_users(migration: MigrationState, path: str) -> QaResult:
    users = sorted(user for user in migration.users[path] if migration.units[user].kind == UnitKind.DAG)
    if not users:
        detail = f"No DAG visibly uses {path}, so QA could not run it."
        return QaResult(
            finished=True, causes=(Cause(layer="qa", root="no DAG uses this file", detail=detail),)
        )
    examined = {}
    for user in users:
        evidence = evidence_of(migration, user)
        if evidence:
            examined[user] = evidence
    passed = [user for user, evidence in examined.items() if evidence.passed]
    if not passed:
        detail = f"None of the DAGs that use {path} has passed QA: {', '.join(list(examined)[:USERS_NAMED])}"
        cause = Cause(layer="qa", root="not proved by a DAG that uses it", detail=detail)
        return QaResult(finished=bool(examined), causes=(cause,))
    checks = tuple(_check_through(user, evidence) for user, evidence in examined.items())
    coverage = Coverage.total(examined[user].coverage for user in passed)
    libraries = tuple(note for note in examined[passed[0]].libraries if path in note.paths)
    own = Evidence(checks=checks, coverage=coverage, libraries=libraries)
    return QaResult(finished=True, evidence=own, proved_through=tuple(passed))


def _check_through(user: str, evidence: Evidence) -> Check:
    if evidence.passed:
        verdict, note = Verdict.SAME, str(evidence.coverage)
    else:
        verdict, note = Verdict.NOT_EXERCISED, "it failed QA"
    return Check(area=Area.EXECUTION, subject=f"through {user}", verdict=verdict, note=note)
