from pathlib import Path
from typing import Annotated

import typer

from harness.cli.terminal import say, shortened, show
from harness.common.plain import count


def promote(
    to: Annotated[
        Path | None, typer.Option(metavar="DIR", file_okay=False, help="Copy here, not into the project.")
    ] = None,
) -> None:
    """Copy approved files out of the sandbox."""
    from harness.pipeline.state.opening import open_migration
    from harness.pipeline.storage.workspace import Workspace
    from harness.pipeline.use_cases import promotion
    from harness.pipeline.use_cases.documents import write_reports

    workspace = Workspace(Path.cwd())
    destination = to.resolve() if to else workspace.project
    with open_migration(workspace, say) as migration:
        outcome = promotion.promote(migration, destination)
        write_reports(migration)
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
