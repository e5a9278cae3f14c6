import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from harness.cli.options import CORES, AsJson, EngineName, Jobs
from harness.cli.terminal import say, show

if TYPE_CHECKING:
    from harness.scorecard.grading import Grading

Folder = Annotated[
    Path | None, typer.Argument(exists=True, file_okay=False, help="Your own tickets, not the shipped ones.")
]
Targets = Annotated[
    list[str] | None, typer.Option("--to", metavar="V", help="Target Airflow; may be repeated, or `all`.")
]


def scorecard(
    folder: Folder = None,
    targets: Targets = None,
    engine: Annotated[EngineName, typer.Option(help="The engine to grade.")] = EngineName.RULES,
    ablate: Annotated[bool, typer.Option("--ablate", help="Also turn off one step at a time.")] = False,
    ruff: Annotated[bool, typer.Option("--ruff", help="Also grade ruff alone.")] = False,
    diagram: Annotated[bool, typer.Option("--diagram", help="Only print the pipeline, in Mermaid.")] = False,
    jobs: Jobs = CORES,
    as_json: AsJson = False,
) -> None:
    """Grade the pipeline on tickets whose right outcome is known."""
    from harness.common.plain import count
    from harness.estate.inference.releases import target_release
    from harness.pipeline.state.declaration import Pipeline
    from harness.pipeline.storage import settings_file
    from harness.records.runtime import DEFAULT_TARGET
    from harness.scorecard.diagram import draw
    from harness.scorecard.grading import EVERY_TARGET, grade
    from harness.scorecard.runner import TicketRunner
    from harness.scorecard.tickets import SHIPPED, load_tickets

    if diagram:
        print(draw(Pipeline()))
        return
    tickets, gradings = load_tickets(folder or SHIPPED), []
    own = settings_file.load(Path.cwd()) if Path(settings_file.NAME).exists() else None
    asked = EVERY_TARGET if "all" in (targets or ()) else targets or [DEFAULT_TARGET]
    for target in dict.fromkeys(map(target_release, asked)):
        say(f"Grading the {engine} engine on {count(len(tickets), 'ticket')}, for Airflow {target}")
        with TemporaryDirectory(prefix="dag-harness-scorecard-") as scratch:
            runner = TicketRunner(tickets, target, Path(scratch), say, engine.value, jobs, own)
            gradings.append(grade(runner, ruff, ablate))
        if not as_json:
            _show(gradings[-1])
    passed = all(grading.card.passed for grading in gradings)
    if as_json:
        results = [grading.as_data() for grading in gradings]
        print(json.dumps({"version": 1, "engine": engine, "passed": passed, "targets": results}, indent=2))
    raise typer.Exit(0 if passed else 1)


def _show(grading: "Grading") -> None:
    from harness.common.plain import count

    card = grading.card
    verdict = "passes" if card.passed else "fails"
    show(f"\nAirflow {grading.target}, {count(len(card.outcomes), 'ticket')}: the pipeline {verdict}", "bold")
    for number in card.numbers:
        line = f"{number.name:<28}{number.value:>4}   bar: {number.bar}"
        if number.passed:
            show(f"  pass  {line}")
        else:
            show(
                f"  FAIL  {line}\n        look at {number.points_at}: {', '.join(number.culprits)}".rstrip(
                    ": "
                ),
                "red",
            )
    if wrong := [outcome for outcome in card.outcomes if not outcome.correct]:
        show("\nWrong outcomes", "bold")
        for outcome in wrong:
            show(f"  {outcome.ticket} ({outcome.layer}): {outcome.reason}")
    if grading.ruff:
        values = {number.name: number.value for number in grading.ruff.numbers}
        show(
            f"\nruff alone: {values['correct outcomes']} correct outcomes, {values['false done']} false done"
        )
    if grading.ablations:
        show("\nWith one step turned off", "bold")
        for node, moved, _ in grading.ablations:
            moves = ", ".join(f"{name} {before} -> {after}" for name, (before, after) in moved.items())
            show(f"  {node:<16}{moves or 'no number moves: remove it, or add a ticket that needs it'}")
