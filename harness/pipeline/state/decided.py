"""Which decision of a person holds for a unit as it is now.

A decision is made on code and on evidence. It ends with the code. Evidence is renewed, by a newer QA or skill
or by other settings, and an approval then stands unless that finds something.
"""

from collections.abc import Iterator

from harness.pipeline.state.declaration import GATE
from harness.pipeline.state.evidence import is_examined, with_acceptances
from harness.pipeline.state.migration import MigrationState, release
from harness.records.evidence import Evidence
from harness.records.history import UnitHistory
from harness.records.progress import Origin, Progress
from harness.records.status import Cause, Decision


def decision_digest(
    migration: MigrationState, path: str, origin: Origin | None, evidence: Evidence | None
) -> str:
    return GATE.subject(
        candidate_files=migration[path].candidate.files,
        helpers=migration.helpers(path),
        origin=origin,
        legacy_helpers=migration.legacy_helpers(path),
        # A shared unit's evidence grows with each batch that uses it. A failure there is a new cause.
        evidence=evidence if is_examined(migration, path) else None,
    )


def standing_decision(
    migration: MigrationState, path: str, evidence: Evidence | None, causes: tuple[Cause, ...]
) -> Decision | None:
    found = _last_on_this_code(migration, path, evidence)
    if found is None:
        return None
    decision, seen = found
    if decision.choice == "reject":
        return decision
    has_new_cause = any(cause.root not in decision.despite for cause in causes)
    if has_new_cause or (is_examined(migration, path) and _finds_more(evidence, seen)):
        return None
    return decision


def decision_before_upgrade(migration: MigrationState, path: str) -> Decision | None:
    """The decision on a unit that this release has not been over yet."""
    if migration[path].release == release():
        return None
    found = _last_on_this_code(migration, path, None)
    if found is None:
        return None
    decision, seen = found
    last_seen = _evidence_in(migration[path], migration.history(path))
    return None if decision.choice == "approve" and _finds_more(last_seen, seen) else decision


def _last_on_this_code(
    migration: MigrationState, path: str, evidence: Evidence | None
) -> tuple[Decision, Evidence | None] | None:
    """With the evidence that the person saw."""
    decisions = migration.history(path).decisions
    if not decisions:
        return None
    seen = {decision_digest(migration, path, migration[path].origin, evidence): evidence}
    if decisions[-1].digest not in seen:
        for origin, earlier in _earlier_grounds(migration, path):
            seen.setdefault(decision_digest(migration, path, origin, earlier), earlier)
    on_this_code = [decision for decision in decisions if decision.digest in seen]
    return (on_this_code[-1], seen[on_this_code[-1].digest]) if on_this_code else None


def _earlier_grounds(migration: MigrationState, path: str) -> Iterator[tuple[Origin | None, Evidence | None]]:
    history = migration.history(path)
    for record in history.work.values():
        if record.legacy == migration[path].legacy:
            yield record.origin, _evidence_in(record, history)


def _evidence_in(record: Progress, history: UnitHistory) -> Evidence | None:
    return with_acceptances(record.examination.evidence, history.waivers) if record.examination else None


def _finds_more(evidence: Evidence | None, seen: Evidence | None) -> bool:
    if evidence is None or evidence == seen:
        return False
    known = seen or Evidence()
    lacks_its_baseline = evidence.no_baseline not in (None, known.no_baseline)
    known_ids = {check.id for check in known.differences}
    return lacks_its_baseline or any(check.id not in known_ids for check in evidence.differences)
