"""The six numbers that decide."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from harness.pipeline.state.declaration import RUNNER, Pipeline
from harness.pipeline.storage.trace import TraceEvent
from harness.scorecard.judging import TicketOutcome
from harness.scorecard.tickets import ticket_name

LEAST_CORRECT_PERCENT = 90
REFERENCE_SIZE = 45
"""Nodes plus edges. Raise it only for a node that `--ablate` shows to move a number."""

Trace = Sequence[TraceEvent]


class Number(NamedTuple):
    name: str
    value: int
    bar: str
    passed: bool
    points_at: str
    culprits: tuple[str, ...]


def measure(outcomes: Sequence[TicketOutcome], trace: Trace, pipeline: Pipeline) -> list[Number]:
    wrong = [outcome for outcome in outcomes if not outcome.correct]
    least = math.ceil(len(outcomes) * LEAST_CORRECT_PERCENT / 100)
    correct, size = len(outcomes) - len(wrong), _size(trace, pipeline)
    missed = ", ".join(sorted({outcome.layer for outcome in wrong}))
    false_done = [outcome.ticket for outcome in wrong if outcome.done]
    return [
        Number("correct outcomes", correct, f"{least} or more", correct >= least, missed, _names(wrong)),
        _none_of("races", "the parallel audits", _races(trace)),
        _none_of("hung joins", "the join", _hung_joins(trace)),
        _none_of("high risk on the quick path", "the router", _high_risk_on_quick_path(outcomes, trace)),
        _none_of("false done", "QA and the repair loop", false_done),
        Number(
            "size",
            size,
            f"{REFERENCE_SIZE} or less",
            size <= REFERENCE_SIZE,
            "a node that moves no number",
            (),
        ),
    ]


def _none_of(name: str, points_at: str, culprits: list[str]) -> Number:
    return Number(name, len(culprits), "0", not culprits, points_at, tuple(sorted(culprits)))


def _names(outcomes: list[TicketOutcome]) -> tuple[str, ...]:
    return tuple(outcome.ticket for outcome in outcomes)


def _races(trace: Trace) -> list[str]:
    writers = defaultdict(set)
    for event in trace:
        for field in event.fields:
            writers[f"{field} of {event.unit}"].add(event.node)
        for file in event.files:
            writers[file].add(f"{event.node} of {event.unit}")
    return [
        f"{written}: {' and '.join(sorted(names))}" for written, names in writers.items() if len(names) > 1
    ]


def _hung_joins(trace: Trace) -> list[str]:
    seen = Counter((event.unit, event.kind) for event in trace if event.node == "join")
    hung = []
    for unit in {unit for unit, _ in seen}:
        never_ended = seen[unit, "began"] > seen[unit, "wrote"]
        if never_ended or seen[unit, "overdue"]:
            hung.append(unit)
    return hung


def _high_risk_on_quick_path(outcomes: Sequence[TicketOutcome], trace: Trace) -> list[str]:
    """A ticket that was never routed went the quick way too."""
    careful = {ticket_name(event.unit) for event in trace if event.route == "careful"}
    return [outcome.ticket for outcome in outcomes if outcome.high_risk and outcome.ticket not in careful]


def _size(trace: Trace, pipeline: Pipeline) -> int:
    nodes = {node.name for node in pipeline.nodes} | {event.node for event in trace}
    edges = [edge for edge in pipeline.edges if all(map(pipeline.runs, edge))]
    return len(nodes - pipeline.off - {RUNNER.name}) + len(edges)
