"""What a migration with the `claude` engine may cost, before any call is made."""

from collections.abc import Sequence
from typing import NamedTuple

from harness.llm.prompt import tokens_in
from harness.records.claude import ClaudeSettings, Role, Tokens

INSTRUCTION_TOKENS = 1500


class Workload(NamedTuple):
    calls: float
    """For each unit."""
    copies: int
    """Of the unit in the brief: legacy, migrated or both."""
    output_tokens: int
    careful_only: bool = False
    reads_skill: bool = True


# Assumptions, not measurements. docs/claude.md states them.
WORKLOADS: tuple[tuple[Role, Workload], ...] = (
    ("developer", Workload(calls=1.3, copies=2, output_tokens=6000, careful_only=True)),
    ("bug_fix", Workload(calls=0.5, copies=1, output_tokens=3000, careful_only=True, reads_skill=False)),
    ("manager", Workload(calls=1.2, copies=2, output_tokens=3000)),
    ("manager", Workload(calls=1, copies=1, output_tokens=600)),  # The unit's share of its batch's review.
    ("skeptic", Workload(calls=0.5, copies=2, output_tokens=2000)),
)


class UnitSize(NamedTuple):
    characters: int
    """Of the unit's files and its helpers."""
    careful: bool


class Estimate(NamedTuple):
    tokens: int
    dollars: float
    unpriced: list[str]

    def __str__(self) -> str:
        missing = f", without {', '.join(self.unpriced)} (no entry in claude.prices)" if self.unpriced else ""
        return f"roughly {self.tokens:,} tokens and ${self.dollars:,.2f}{missing}"


def estimate(settings: ClaudeSettings, skill_characters: int, units: Sequence[UnitSize]) -> Estimate:
    total, dollars = 0.0, 0.0
    for role, load in WORKLOADS:
        served = [unit for unit in units if unit.careful or settings.careful_path or not load.careful_only]
        cached = INSTRUCTION_TOKENS + (tokens_in(skill_characters) if load.reads_skill else 0)
        tokens = Tokens(
            fresh=round(load.calls * load.copies * tokens_in(sum(unit.characters for unit in served))),
            cache_written=cached if served else 0,
            cache_read=round(max(0, load.calls * len(served) - 1) * cached),
            output=round(load.calls * len(served) * load.output_tokens),
        )
        total += sum(count for _, count in tokens)
        if price := settings.price_of(settings.models.of(role)):
            dollars += price.of(tokens)
    return Estimate(int(round(total, -3)), dollars, settings.unpriced)
