from pathlib import Path

import typer

from harness.cli.options import CORES, Jobs
from harness.cli.terminal import say, show
from harness.common.plain import count

MOST_LINES = 20


def replay(jobs: Jobs = CORES) -> None:
    """Run the migration again from the recorded model calls, and show the first step that differs."""
    from harness.pipeline.storage.workspace import Workspace
    from harness.pipeline.use_cases import replay as replaying

    results = replaying.replay(Workspace(Path.cwd()), jobs, say)
    for path, steps, divergence in results:
        if divergence is None:
            show(f"same    {path}  {count(steps, 'step')}")
            continue
        show(f"parts   {path}  at {divergence.step}, after {count(steps, 'equal step')}", "yellow")
        for line in divergence.difference[:MOST_LINES]:
            show(f"          {line}")
        if rest := divergence.difference[MOST_LINES:]:
            show(f"          and {count(len(rest), 'more line')}", "dim")
    parted = sum(result.divergence is not None for result in results)
    outcome = f"{parted} parted from the record" if parted else "the same files and results"
    show(f"\n{count(len(results), 'unit')} replayed with no model call: {outcome}.", "bold")
    raise typer.Exit(1 if parted else 0)
