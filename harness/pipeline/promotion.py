"""Copies approved files out of the sandbox."""

from dataclasses import dataclass, field
from pathlib import Path

from harness.estate.text import read_text
from harness.pipeline import disk
from harness.pipeline.board import Board
from harness.pipeline.dossiers import all_dossiers
from harness.records.base import digest
from harness.records.dossier import Dossier, State
from harness.records.errors import SetupError, UnreadableFileError
from harness.records.progress import Promotion

SIGNED = (State.APPROVED, State.PROMOTED)


@dataclass
class Outcome:
    promoted: list[str] = field(default_factory=list)
    refused: dict[str, str] = field(default_factory=dict)
    """The reason, by unit."""
    left_behind: dict[str, list[str]] = field(default_factory=dict)
    """By promoted helper, the DAGs that use it and are not promoted."""


def promote(board: Board, destination: Path) -> Outcome:
    dossiers = {dossier.unit.path: dossier for dossier in all_dossiers(board)}
    outcome = Outcome()
    for path, dossier in dossiers.items():
        if dossier.state in SIGNED:
            if obstacle := _obstacle_in_destination(board, dossier, destination):
                outcome.refused[path] = obstacle
        elif _approval_lapsed(board, dossier):
            outcome.refused[path] = (
                "it changed after it was approved, here or in the project. Review it again."
            )
    going = {path for path, dossier in dossiers.items() if dossier.state in SIGNED} - outcome.refused.keys()
    changed = {path for path, dossier in dossiers.items() if dossier.candidate.files != dossier.legacy}
    for path in sorted(going):
        if held := [helper for helper in board.units[path].helpers if helper in changed - going]:
            outcome.refused[path] = (
                f"it was proved with the migrated {held[0]}, which has to be approved too."
            )
    going -= outcome.refused.keys()
    for path in board.units:  # Helpers come before their users.
        if path in going and _deliver(board, dossiers[path], destination):
            outcome.promoted.append(path)
            if path in changed and (users := [user for user in board.users[path] if user not in going]):
                outcome.left_behind[path] = users
    return outcome


def _approval_lapsed(board: Board, dossier: Dossier) -> bool:
    return any(
        decision.choice == "approve" and decision.digest != board[dossier.unit.path].promotion.completed
        for decision in dossier.decisions[-1:]
    )


def _obstacle_in_destination(board: Board, dossier: Dossier, destination: Path) -> str | None:
    progress = board[dossier.unit.path]
    for name, text in dossier.candidate.files.items():
        try:
            target = disk.inside(destination, name)
            present = read_text(target) if target.exists() else text
        except (SetupError, UnreadableFileError) as error:
            return str(error)
        if present not in (text, dossier.legacy.get(name)) and not progress.was_delivered(name, present):
            return (
                f"{target} is neither the file that was migrated nor the candidate, and is not overwritten."
            )
    return None


def _deliver(board: Board, dossier: Dossier, destination: Path) -> bool:
    """Whether there was anything to do."""
    path, sandbox = dossier.unit.path, board.workspace.migrated
    contents = {name: (sandbox / name).read_bytes() for name in dossier.candidate.files}
    due = {name: content for name, content in contents.items() if not disk.holds(destination / name, content)}
    if not due and dossier.state is State.PROMOTED:
        return False
    delivered = dict(board[path].promotion.delivered)
    for name, text in dossier.candidate.files.items():
        if text != dossier.legacy.get(name):
            delivered[name] = tuple(dict.fromkeys((*delivered.get(name, ()), digest(text))))
    # Noted first: after a crash, a half-promoted file must not pass for new legacy code.
    board.write(path, "promote", {"promotion": Promotion(delivered=delivered)})
    for name, content in due.items():
        disk.write(disk.inside(destination, name).resolve(), content, (sandbox / name).stat())
    board.write(path, "promote", {"promotion": Promotion(delivered=delivered, completed=dossier.digest)})
    return True
