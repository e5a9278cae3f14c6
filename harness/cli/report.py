from pathlib import Path
from typing import Annotated

import typer

from harness.cli.terminal import say, shortened, show, show_tally


def report(
    to: Annotated[Path | None, typer.Option(metavar="FILE", help="Default: reports/index.html.")] = None,
) -> None:
    """Write one self-contained HTML page for the whole migration."""
    from harness.common import disk
    from harness.pipeline.state.opening import looking_at
    from harness.pipeline.state.statuses import all_statuses
    from harness.pipeline.storage.workspace import Workspace
    from harness.reporting.page import render_page

    workspace = Workspace(Path.cwd())
    with looking_at(workspace, say) as migration:
        statuses = all_statuses(migration)
    page = to or workspace.reports / "index.html"
    disk.write_text(page, render_page(workspace.project.name, statuses))
    show_tally(status.state for status in statuses)
    show(f"Wrote {shortened(page)}")
