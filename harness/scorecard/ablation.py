"""What each step is worth: the numbers that move when it alone is turned off."""

from collections.abc import Iterator
from typing import NamedTuple

from harness.pipeline.state.declaration import Pipeline
from harness.scorecard.bench import Bench, Card


class Ablation(NamedTuple):
    node: str
    moved: dict[str, tuple[int, int]]
    """With the step, and without it."""
    lost: list[str]
    """Tickets that come out right only with it."""


def ablate(bench: Bench, whole: Card) -> Iterator[Ablation]:
    for node in Pipeline().nodes:
        if not node.essential and (bench.engine == "claude" or not node.needs_model):
            bench.say(f"Without: {node.name}")
            card = bench.grade(Pipeline(off=frozenset({node.name})))
            moved = {
                before.name: (before.value, after.value)
                for before, after in zip(whole.numbers, card.numbers, strict=True)
                if before.value != after.value and before.name != "size"  # which falls whatever is left out
            }
            pairs = zip(whole.outcomes, card.outcomes, strict=True)
            yield Ablation(
                node.name, moved, [old.ticket for old, new in pairs if old.correct and not new.correct]
            )
