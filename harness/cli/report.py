from pathlib import Path
from typing import Annotated

import typer

from harness.cli.terminal import say, shortened, show, show_tally


def report(
    to: Annotated[Path | None, typer.Option(metavar="FILE", help="Default: reports/index.html.")] = None,
) -> None:
    """Write one self-contained HTML page for the whole migration."""
    from harness.pipeline import disk
    from harness.pipeline.dossiers import all_dossiers
    from harness.pipeline.intake import read_board
    from harness.pipeline.workspace import Workspace
    from harness.reporting.page import render_page

    workspace = Workspace(Path.cwd())
    dossiers = all_dossiers(read_board(workspace, say))
    page = to or workspace.reports / "index.html"
    disk.write_text(page, render_page(workspace.project.name, dossiers))
    show_tally(dossier.state for dossier in dossiers)
    show(f"Wrote {shortened(page)}")
