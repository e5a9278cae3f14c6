"""The commands by which a person decides."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from harness.cli.terminal import say, show, show_tally, show_unit
from harness.pipeline.overview import Row
from harness.records.errors import SetupError

if TYPE_CHECKING:
    from harness.pipeline.board import Board
    from harness.records.dossier import Dossier

UnitPath = Annotated[str, typer.Argument(metavar="PATH", help="As `status` shows it.")]
Id = Annotated[str, typer.Argument(metavar="ID", help="As the review document shows it.")]
Reason = Annotated[str, typer.Option(metavar="TEXT", help="Recorded with the decision.")]


def review() -> None:
    """Go through the units that await sign-off, riskiest first."""
    from harness.cli.sitting import WAITING, Sitting
    from harness.gate import riskiest_first
    from harness.pipeline.crew import hire
    from harness.pipeline.dossiers import all_dossiers

    with _deciding() as board, hire(board, board.workspace.settings.engine, jobs=1) as crew:
        waiting = [
            dossier
            for dossier in all_dossiers(board)
            if dossier.state in WAITING or (dossier.state == "pending" and board[dossier.unit.path].draft)
        ]
        sitting = Sitting(board, crew)
        for position, dossier in enumerate(riskiest_first(waiting), 1):
            if not sitting.decide(dossier.unit.path, position, len(waiting)):
                break
        show("" if waiting else "Nothing awaits sign-off.")
        show_tally(dossier.state for dossier in all_dossiers(board))


def approve(paths: Annotated[list[str], typer.Argument(metavar="PATH...")], reason: Reason = "") -> None:
    """Approve units as they stand. One that needs a person takes a reason."""
    _decide(paths, "approve", reason)


def reject(path: UnitPath, reason: Reason) -> None:
    """Reject a unit. With the claude engine, the reason goes into the next attempt."""
    _decide([path], "reject", reason)


def accept(path: UnitPath, difference: Id, reason: Reason) -> None:
    """Accept one difference that QA found."""
    from harness.pipeline.decisions import accept_difference

    with _deciding() as board:
        accept_difference(board, _dossier(board, path), difference, reason)
        show_unit(Row.of(_dossier(board, path)), prefix="")


def dismiss(path: UnitPath, finding: Id, reason: Reason) -> None:
    """Mark one of a model's findings as wrong."""
    from harness.pipeline.decisions import dismiss_finding

    with _deciding() as board:
        dismiss_finding(board, _dossier(board, path), finding, reason)
        show_unit(Row.of(_dossier(board, path)), prefix="")


def _decide(paths: list[str], choice: Literal["approve", "reject"], reason: str) -> None:
    from harness.pipeline import decisions

    with _deciding() as board:
        dossiers, by = [_dossier(board, path) for path in paths], decisions.reviewer()
        # All or none: a mistake in the last path must not leave the first ones decided.
        made = {dossier.unit.path: decisions.decision_on(dossier, choice, reason, by) for dossier in dossiers}
        for path, decision in made.items():
            decisions.record(board, path, decision)
            show_unit(Row.of(_dossier(board, path)), prefix="")


@contextmanager
def _deciding() -> Iterator["Board"]:
    from harness.pipeline.documents import write_reports
    from harness.pipeline.intake import open_board
    from harness.pipeline.workspace import Workspace

    with open_board(Workspace(Path.cwd()), say) as board:
        try:
            yield board
        finally:
            write_reports(board)


def _dossier(board: "Board", typed: str) -> "Dossier":
    """A path counts relative to the project, or as the shell completes it in the project or the sandbox."""
    from difflib import get_close_matches

    from harness.pipeline.dossiers import dossier_of

    resolved, roots = Path(typed).resolve(), (board.workspace.migrated, board.workspace.project)
    spellings = [
        Path(typed),
        *(resolved.relative_to(root) for root in roots if resolved.is_relative_to(root)),
    ]
    for spelling in spellings:
        if spelling.as_posix() in board.units:
            return dossier_of(board, spelling.as_posix())
    nearest = get_close_matches(typed, board.units, n=1, cutoff=0)[0]
    raise SetupError(f"There is no unit {typed}. The nearest is {nearest}.")
