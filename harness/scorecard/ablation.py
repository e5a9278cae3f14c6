"""What each step is worth: the numbers that move when it alone is turned off."""

from collections.abc import Iterator
from typing import NamedTuple

from harness.pipeline.state.declaration import Pipeline
from harness.scorecard.runner import Scorecard, TicketRunner


class Ablation(NamedTuple):
    node: str
    moved: dict[str, tuple[int, int]]
    """With the step, and without it."""
    lost: list[str]
    """Tickets that come out right only with it."""


def ablate(runner: TicketRunner, whole: Scorecard) -> Iterator[Ablation]:
    for node in Pipeline().nodes:
        takes_part = runner.engine == "claude" or not node.needs_model
        if takes_part and not node.essential:
            runner.say(f"Without: {node.name}")
            without = runner.grade(Pipeline(off=frozenset({node.name})))
            yield Ablation(node.name, _moved(whole, without), _lost(whole, without))


def _moved(whole: Scorecard, without: Scorecard) -> dict[str, tuple[int, int]]:
    return {
        before.name: (before.value, after.value)
        for before, after in zip(whole.numbers, without.numbers, strict=True)
        if before.value != after.value and before.name != "size"  # which falls whatever is left out
    }


def _lost(whole: Scorecard, without: Scorecard) -> list[str]:
    pairs = zip(whole.outcomes, without.outcomes, strict=True)
    return [before.ticket for before, after in pairs if before.correct and not after.correct]
