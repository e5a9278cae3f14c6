from pathlib import Path
from typing import Annotated

import typer

from harness.cli.terminal import say, shortened, show
from harness.reporting.plain import count


def promote(
    to: Annotated[
        Path | None, typer.Option(metavar="DIR", file_okay=False, help="Copy here, not into the project.")
    ] = None,
) -> None:
    """Copy approved files out of the sandbox."""
    from harness.pipeline import promotion
    from harness.pipeline.documents import write_reports
    from harness.pipeline.intake import open_board
    from harness.pipeline.workspace import Workspace

    workspace = Workspace(Path.cwd())
    destination = to.resolve() if to else workspace.project
    with open_board(workspace, say) as board:
        outcome = promotion.promote(board, destination)
        write_reports(board)
    for path in outcome.promoted:
        show(f"promoted  {path}")
    for path, reason in outcome.refused.items():
        show(f"refused   {path}: {reason}", "red")
    for helper, users in outcome.left_behind.items():
        waiting = f"{count(len(users), 'file')} not yet promoted, such as {users[0]}"
        show(f"{helper} is now migrated, but is also used by {waiting}.", "yellow")
    if outcome.promoted:
        show(f"Promoted {count(len(outcome.promoted), 'unit')} to {shortened(destination)}.")
    elif not outcome.refused:
        show("Nothing to promote: no approved unit is waiting.")
    raise typer.Exit(1 if outcome.refused else 0)
