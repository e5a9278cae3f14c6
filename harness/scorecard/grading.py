"""All that the scorecard finds out about one target."""

from typing import Any, NamedTuple

from harness.scorecard.ablation import Ablation, ablate
from harness.scorecard.bench import Bench, Card

EVERY_TARGET = ("3.1", "3.2", "3.3")


class Grading(NamedTuple):
    target: str
    card: Card
    ruff: Card | None
    ablations: list[Ablation]

    def as_data(self) -> dict[str, Any]:
        return {
            "target": self.target,
            **_card_as_data(self.card),
            "ruff_only": self.ruff and _card_as_data(self.ruff),
            "ablations": [ablation._asdict() for ablation in self.ablations],
        }


def grade(bench: Bench, with_ruff: bool, with_ablation: bool) -> Grading:
    card = bench.grade()
    ruff = bench.grade_ruff() if with_ruff else None
    return Grading(bench.target, card, ruff, list(ablate(bench, card)) if with_ablation else [])


def _card_as_data(card: Card) -> dict[str, Any]:
    return {
        "passed": card.passed,
        "numbers": [number._asdict() for number in card.numbers],
        "tickets": [outcome._asdict() for outcome in card.outcomes],
    }
