"""Roles that make the mistakes which the tickets ask for."""

import threading
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from harness.pipeline.running.roles import Roles
from harness.pipeline.state.migration import MigrationState
from harness.pipeline.storage.trace import TraceEvent
from harness.records.briefs import DeveloperBrief, ManagerBrief
from harness.records.edits import edits_between
from harness.records.errors import SetupError
from harness.records.findings import Finding
from harness.records.review import Candidate, Change
from harness.scorecard.tickets import PlantedEdit, PlantedFault, ticket_name

Draft = Callable[[DeveloperBrief], Candidate]
Audit = Callable[[ManagerBrief], list[Finding]]

OVERDUE_FACTOR = 3
"""A join that still waits after this many times its timeout has hung."""


def with_faults(roles: Roles, migration: MigrationState, faults: Mapping[str, PlantedFault]) -> Roles:
    """`faults` is by ticket."""
    audits = {name: partial(_audit, name, audit, migration, faults) for name, audit in roles.audits.items()}
    return replace(roles, draft=partial(_draft, roles.draft, faults), audits=audits)


def _draft(draft: Draft, faults: Mapping[str, PlantedFault], brief: DeveloperBrief) -> Candidate:
    fault = faults.get(ticket_name(brief.unit.path))
    if not fault:
        return draft(brief)
    candidate = draft(_without_rule(brief, fault.forget) if fault.forget else brief)
    for edit in fault.edits:
        path = f"{brief.unit.dag_folder}/{edit.file}"
        if path in candidate.files or not edit.old:
            candidate = _edited(candidate, path, edit, fault.described)
    return candidate


def _without_rule(brief: DeveloperBrief, forgotten: str) -> DeveloperBrief:
    skill = brief.spec.skill
    rules = tuple(rule for rule in skill.rules if rule.id != forgotten)
    if rules == skill.rules:
        raise SetupError(f"{ticket_name(brief.unit.path)}: the skill has no rule {forgotten} to forget.")
    spec = brief.spec.model_copy(update={"skill": skill.model_copy(update={"rules": rules})})
    return brief.model_copy(update={"spec": spec})


def _edited(candidate: Candidate, path: str, edit: PlantedEdit, described: bool) -> Candidate:
    before = candidate.files.get(path, "")
    if edit.old not in before:
        raise SetupError(f"The fault cannot be planted: the draft of {path} does not contain {edit.old!r}.")
    after = before.replace(edit.old, edit.new, 1)
    change = Change(
        rule="tidy",
        path=path,
        summary="Tidied the code",
        reason="It reads better.",
        edits=edits_between(before, after),
    )
    changes = candidate.review.changes
    if described:
        changes += (change,)
    review = candidate.review.model_copy(update={"changes": changes})
    return Candidate(files=candidate.files | {path: after}, review=review)


def _audit(
    name: str,
    audit: Audit,
    migration: MigrationState,
    faults: Mapping[str, PlantedFault],
    brief: ManagerBrief,
) -> list[Finding]:
    path = brief.unit.path
    fault = faults.get(ticket_name(path))
    if not fault or name != fault.silenced_audit:
        return audit(brief)
    if name == fault.hung_audit:
        # It ends at last, so that a join with no timeout fails the scorecard instead of hanging it.
        threading.Event().wait(migration.workspace.settings.limits.audit_seconds * OVERDUE_FACTOR)
        if not migration[path].join:
            migration.trace.add(TraceEvent(unit=path, node="join", kind="overdue"))
    raise RuntimeError("a planted fault")
