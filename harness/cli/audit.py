from pathlib import Path

import typer

from harness.cli.options import EngineChoice
from harness.cli.terminal import say, shortened, show


def audit(engine: EngineChoice = None) -> None:
    """Check the claims of the review documents against their proofs. Exits 1 if one says too much."""
    from harness.pipeline.state.opening import open_migration
    from harness.pipeline.storage.workspace import Workspace
    from harness.pipeline.use_cases import claims
    from harness.records.findings import Standing

    workspace = Workspace(Path.cwd())
    chosen = engine.value if engine else workspace.settings.engine
    with open_migration(workspace, say) as migration:
        report = claims.audit(migration, chosen)
    genuine = [finding for finding in report.findings if finding.standing is Standing.OPEN]
    for finding in genuine:
        show(f"{finding.path}  {finding.rule}  {finding.id}", "yellow")
        show(f"  {finding.message}")
    for gap in report.gaps:
        show(f"Not audited: {gap}", "yellow")
    for line in report.summary:
        show(line, "bold")
    show(f"Report: {shortened(workspace.reports / claims.REPORT)}")
    incomplete = chosen == "claude" and report.gaps
    raise typer.Exit(1 if genuine or incomplete or report.standings["disproven"] else 0)
