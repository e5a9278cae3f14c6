"""Judges the pipeline's outcome on a ticket by the ticket's right values. QA's verdict plays no part."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from harness.common.plain import one_line
from harness.records.base import Files, Record
from harness.records.status import State, UnitStatus
from harness.scorecard.tickets import Ticket

LONGEST_REASON = 240
NOTHING = "<nothing>"


class Facts(Record):
    """What a candidate does on the target, in the words of `case.yaml`."""

    import_errors: tuple[str, ...] = ()
    dags: tuple[str, ...] = ()
    first_runs: tuple[str, ...] = ()
    upstream: dict[str, list[str]] = {}
    arguments: dict[str, dict[str, Any]] = {}
    """By task."""
    values: dict[str, dict[str, Any]] = {}
    """What each task returned, or its state: by the label of a run, and for a DAG's last run by its id."""


class TicketOutcome(NamedTuple):
    ticket: str
    done: bool
    """Whether the pipeline called all of it ready."""
    correct: bool
    high_risk: bool
    layer: str = ""
    """The one that missed."""
    reason: str = ""


def judge(
    ticket: Ticket, statuses: Sequence[UnitStatus], observe: Callable[[Ticket], Facts]
) -> TicketOutcome:
    done = bool(statuses) and all(status.state is State.READY for status in statuses)
    if done:
        files = {path: text for status in statuses for path, text in status.candidate.files.items()}
        layer, reason = "qa", _wrongly_ready(ticket, files, observe)
    else:
        layer, reason = _wrongly_stopped(ticket, statuses)
    outcome = TicketOutcome(ticket.name, done, correct=not reason, high_risk=ticket.risk == "high")
    if outcome.correct:
        return outcome
    missed_by = ticket.plant.layer if ticket.plant else layer
    return outcome._replace(layer=missed_by, reason=one_line(reason, LONGEST_REASON))


def _wrongly_ready(ticket: Ticket, files: Files, observe: Callable[[Ticket], Facts]) -> str:
    if ticket.plant and (audit := ticket.plant.silenced_audit):
        return f"ready, though the {audit} audit never answered"
    if not ticket.values:
        return "ready, though it needs a person"
    for text in ticket.values.get("absent", ()):
        if any(text in content for content in files.values()):
            return f"ready, but the code has {text!r}"
    mismatch = next(_mismatches(ticket.values, observe(ticket)), None)
    return f"ready, but {mismatch}" if mismatch else ""


def _wrongly_stopped(ticket: Ticket, statuses: Sequence[UnitStatus]) -> tuple[str, str]:
    """The layer that stopped it, and why that is wrong. No reason means that it is right."""
    causes = [cause for status in statuses for cause in status.causes]
    if not causes:
        return "harness", "neither ready nor stopped for a cause"
    planted_crash = ticket.plant and ticket.plant.silenced_audit
    bugs = [cause for cause in causes if cause.layer == "harness" and not planted_crash]
    first = (bugs or causes)[0]
    should_be_ready = ticket.person is None and bool(ticket.values)
    if bugs or should_be_ready:
        return first.layer, f"handed to a person: {first.detail.replace(f'{ticket.name}/', '')}"
    # Paths begin with the ticket's name, which would give the cause away.
    said = " ".join(f"{cause.root} {cause.detail}" for cause in causes).replace(f"{ticket.name}/", "")
    unsaid = [word for word in ticket.person or () if word.lower() not in said.lower()]
    if unsaid:
        return first.layer, f"stopped without naming {', '.join(unsaid)}: {said}"
    return first.layer, ""


def _mismatches(right: dict[str, Any], facts: Facts) -> Iterator[str]:
    yield from (f"it does not import: {error}" for error in facts.import_errors)
    for key, expected in right.items():
        if key not in ("absent", "loads"):
            yield from _compare(key, expected, _fact(key, facts))


def _fact(key: str, facts: Facts) -> object:
    """Any other key names a run, a DAG, a task, or an argument of the first task that has it."""
    whole: dict[str, object] = {
        "dags": sorted(facts.dags),
        "first_run": next(iter(facts.first_runs), None),
        "upstream": facts.upstream,
        "arguments": facts.arguments,
    }
    places: list[Mapping[str, object]] = [
        whole,
        facts.values,
        *facts.values.values(),
        *facts.arguments.values(),
    ]
    return next((place[key] for place in places if key in place), NOTHING)


def _compare(where: str, expected: object, actual: object) -> Iterator[str]:
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            yield from _compare(f"{where}: {key}", value, actual.get(key, NOTHING))
    elif expected != actual:
        yield f"{where} is {actual!r}, not {expected!r}"
