"""Copies approved files out of the sandbox."""

from dataclasses import dataclass, field
from pathlib import Path

from harness.common import disk
from harness.common.text import read_text
from harness.pipeline.state.migration import MigrationState
from harness.pipeline.state.statuses import all_statuses
from harness.records.base import digest
from harness.records.errors import SetupError, UnreadableFileError
from harness.records.progress import Promotion
from harness.records.status import State, UnitStatus

SIGNED = (State.APPROVED, State.PROMOTED)


@dataclass
class PromotionResult:
    promoted: list[str] = field(default_factory=list)
    refused: dict[str, str] = field(default_factory=dict)
    """The reason, by unit."""
    left_behind: dict[str, list[str]] = field(default_factory=dict)
    """By promoted helper, the DAGs that use it and are not promoted."""


def promote(migration: MigrationState, destination: Path) -> PromotionResult:
    statuses = {status.unit.path: status for status in all_statuses(migration)}
    outcome = PromotionResult()
    for path, status in statuses.items():
        if status.state in SIGNED:
            if obstacle := _obstacle_in_destination(migration, status, destination):
                outcome.refused[path] = obstacle
        elif _approval_lapsed(migration, status):
            outcome.refused[path] = (
                "it changed after it was approved, here or in the project. Review it again."
            )
    going = {path for path, status in statuses.items() if status.state in SIGNED} - outcome.refused.keys()
    changed = {path for path, status in statuses.items() if status.candidate.files != status.legacy}
    for path in sorted(going):
        if held := [helper for helper in migration.units[path].helpers if helper in changed - going]:
            outcome.refused[path] = (
                f"it was proved with the migrated {held[0]}, which has to be approved too."
            )
    going -= outcome.refused.keys()
    for path in migration.units:  # Helpers come before their users.
        if path in going and _deliver(migration, statuses[path], destination):
            outcome.promoted.append(path)
            if path in changed and (users := [user for user in migration.users[path] if user not in going]):
                outcome.left_behind[path] = users
    return outcome


def _approval_lapsed(migration: MigrationState, status: UnitStatus) -> bool:
    return any(
        decision.choice == "approve" and decision.digest != migration[status.unit.path].promotion.completed
        for decision in status.decisions[-1:]
    )


def _obstacle_in_destination(migration: MigrationState, status: UnitStatus, destination: Path) -> str | None:
    progress = migration[status.unit.path]
    for name, text in status.candidate.files.items():
        try:
            target = disk.inside(destination, name)
            present = read_text(target) if target.exists() else text
        except (SetupError, UnreadableFileError) as error:
            return str(error)
        if present not in (text, status.legacy.get(name)) and not progress.was_delivered(name, present):
            return (
                f"{target} is neither the file that was migrated nor the candidate, and is not overwritten."
            )
    return None


def _deliver(migration: MigrationState, status: UnitStatus, destination: Path) -> bool:
    """Whether there was anything to do."""
    path, sandbox = status.unit.path, migration.workspace.migrated
    contents = {name: (sandbox / name).read_bytes() for name in status.candidate.files}
    due = {name: content for name, content in contents.items() if not disk.holds(destination / name, content)}
    if not due and status.state is State.PROMOTED:
        return False
    delivered = dict(migration[path].promotion.delivered)
    for name, text in status.candidate.files.items():
        if text != status.legacy.get(name):
            delivered[name] = tuple(dict.fromkeys((*delivered.get(name, ()), digest(text))))
    # Noted first: after a crash, a half-promoted file must not pass for new legacy code.
    migration.write(path, "promote", {"promotion": Promotion(delivered=delivered)})
    for name, content in due.items():
        disk.write(disk.inside(destination, name).resolve(), content, (sandbox / name).stat())
    migration.write(path, "promote", {"promotion": Promotion(delivered=delivered, completed=status.digest)})
    return True
