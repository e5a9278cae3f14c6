"""All that the scorecard finds out about one target."""

from typing import Any, NamedTuple

from harness.scorecard.ablation import Ablation, ablate
from harness.scorecard.runner import Scorecard, TicketRunner

EVERY_TARGET = ("3.1", "3.2", "3.3")


class Grading(NamedTuple):
    target: str
    card: Scorecard
    ruff: Scorecard | None
    ablations: list[Ablation]

    def as_data(self) -> dict[str, Any]:
        return {
            "target": self.target,
            **_card_as_data(self.card),
            "ruff_only": _card_as_data(self.ruff) if self.ruff else None,
            "ablations": [ablation._asdict() for ablation in self.ablations],
        }


def grade(runner: TicketRunner, with_ruff: bool, with_ablation: bool) -> Grading:
    card = runner.grade()
    ruff = runner.grade_ruff() if with_ruff else None
    return Grading(runner.target, card, ruff, list(ablate(runner, card)) if with_ablation else [])


def _card_as_data(card: Scorecard) -> dict[str, Any]:
    return {
        "passed": card.passed,
        "numbers": [number._asdict() for number in card.numbers],
        "tickets": [outcome._asdict() for outcome in card.outcomes],
    }
