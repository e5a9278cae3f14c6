from pathlib import Path

import typer

from harness.cli.options import CORES, Jobs
from harness.cli.terminal import say, show
from harness.common.plain import count
from harness.records.errors import SetupError


def verify(jobs: Jobs = CORES) -> None:
    """Rerun every proof, with no model. Exits 1 on any failure."""
    from harness.pipeline.state.opening import looking_at
    from harness.pipeline.storage.workspace import Workspace
    from harness.pipeline.use_cases import verification

    with looking_at(Workspace(Path.cwd()), say) as migration:
        results = verification.verify(migration, jobs)
    if not results:
        raise SetupError("Nothing is migrated yet, so there is no proof to rerun.")
    for result in results:
        verdict, style = ("failed", "red") if result.failures else ("holds", "")
        show(f"{verdict:<8}{result.path}  {result.proven} of {count(result.claims, 'claim')} proven", style)
        for failure in result.failures:
            show(f"          {failure}")
    failed = sum(bool(result.failures) for result in results)
    show(f"\n{count(len(results), 'unit')} verified, {failed} failed.", "bold")
    raise typer.Exit(1 if failed else 0)
