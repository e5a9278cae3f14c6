import sys
from pathlib import Path
from typing import Annotated

import typer

from harness.cli.options import CORES, EngineChoice, Jobs
from harness.records.errors import SetupError


def migrate(
    batch: Annotated[int | None, typer.Option(min=1, metavar="N", help="Migrate this batch.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Migrate every batch.")] = False,
    engine: EngineChoice = None,
    no_input: Annotated[bool, typer.Option("--no-input", help="Do not stop for sign-off.")] = False,
    keep_going: Annotated[
        bool, typer.Option("--keep-going", help="Park a unit that the repair loop gives up on, and go on.")
    ] = False,
    jobs: Jobs = CORES,
) -> None:
    """Migrate, review and test a batch. A rerun resumes where the last one stopped."""
    from harness.cli.migration import run_migration
    from harness.pipeline.workspace import Workspace

    if everything == (batch is not None):
        raise SetupError("Give either --batch N or --all.")
    workspace = Workspace(Path.cwd())
    interactive = not no_input and sys.stdin.isatty() and sys.stdout.isatty()
    chosen = engine.value if engine else workspace.settings.engine
    raise typer.Exit(run_migration(workspace, batch, chosen, jobs, keep_going, interactive))
