from itertools import groupby
from pathlib import Path

from harness.cli.terminal import say, show, show_root_causes
from harness.pipeline.overview import Row
from harness.reporting.plain import count

MOST_FIXES = 10


def plan() -> None:
    """Show batches, risk, root causes and cost, before anything changes."""
    from harness.estate.airflow_settings import to_carry_over
    from harness.pipeline.forecast import forecast
    from harness.pipeline.intake import read_board
    from harness.pipeline.workspace import Workspace

    board = read_board(Workspace(Path.cwd()), say)
    settings, foreseen = board.workspace.settings, forecast(board)
    show(f"Airflow {settings.legacy.airflow} to {settings.target.airflow}, with the skill {settings.skill}")
    for batch, dossiers in groupby(foreseen.dossiers, key=lambda dossier: dossier.batch):
        show(f"\nBatch {batch}", "bold")
        for dossier in dossiers:
            path, risk = dossier.unit.path, dossier.route.risk if dossier.route else "unknown"
            changes = count(len(dossier.candidate.review.changes), "change")
            show(f"  {foreseen.states[path]:<12}{risk + ' risk':<13}{changes:<12}{path}")
    if fixes := foreseen.fixes():
        show("\nThe fixers will mend, by DAG files affected", "bold")
        for fix, files in fixes[:MOST_FIXES]:
            show(f"  {files:>4}  {fix}")
    show_root_causes(
        [Row.of(dossier) for dossier in foreseen.dossiers], "Beyond the fixers, by files blocked"
    )
    if settings.target.generation == 3 and (kept := to_carry_over(board.mandate.airflow_settings)):
        show("\nYour Airflow settings that affect DAGs. Carry them over to the new deployment", "bold")
        for line in kept:
            show(f"  {line}")
    if (cost := foreseen.cost(board)).tokens:
        budget = settings.claude.budget_dollars
        limit = f" The budget is ${budget:g}." if budget else ""
        show(f"\nWith the claude engine, the pending units would take {cost}.{limit}")
