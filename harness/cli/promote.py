from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from harness.cli.options import CORES, Jobs
from harness.cli.terminal import say, shortened, show
from harness.common.plain import count
from harness.records.errors import SetupError

if TYPE_CHECKING:
    from harness.pipeline.use_cases.promotion import PromotionResult


def promote(
    paths: Annotated[
        list[str] | None,
        typer.Argument(metavar="[PATH...]", help="Only these, even if they were rolled back."),
    ] = None,
    to: Annotated[
        Path | None, typer.Option(metavar="DIR", file_okay=False, help="Copy here, not into the project.")
    ] = None,
    branch: Annotated[
        str | None, typer.Option(metavar="NAME", help="Commit each unit to this git branch of the project.")
    ] = None,
    jobs: Jobs = CORES,
) -> None:
    """Copy approved files out of the sandbox."""
    from harness.cli.unit_paths import unit_named
    from harness.pipeline.state.opening import open_migration
    from harness.pipeline.storage.workspace import Workspace
    from harness.pipeline.use_cases.destinations import open_destination
    from harness.pipeline.use_cases.documents import write_reports
    from harness.pipeline.use_cases.promotion import PromotionRun
    from harness.pipeline.use_cases.renewal import renew_evidence

    if to and branch is not None:
        raise SetupError("Give either --to DIR or --branch NAME.")
    workspace = Workspace(Path.cwd())
    with open_migration(workspace, say) as migration:
        named = [unit_named(migration, typed) for typed in paths or ()]
        renew_evidence(migration, jobs)
        with open_destination(workspace, to, branch) as destination:
            result = PromotionRun(migration, destination, named).run()
        write_reports(migration)
    _show(result, f"the branch {branch}" if branch else str(shortened(destination.folder)))
    raise typer.Exit(1 if result.refused else 0)


def _show(result: "PromotionResult", destination: str) -> None:
    for path in result.promoted:
        show(f"promoted  {path}")
    for path, reason in result.refused.items():
        show(f"refused   {path}: {reason}", "red")
    for reason, paths in result.left_out.items():
        show(f"Left out, as {reason}:", "bold")
        for path in paths:
            show(f"          {path}")
    for sentence in result.still_needed:
        show(sentence, "yellow")
    if result.promoted:
        show(f"Promoted {count(len(result.promoted), 'unit')} to {destination}.")
    elif not result.refused:
        show("Nothing to promote: no approved unit is waiting.")
