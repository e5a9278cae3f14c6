"""One value on both sides, before it is worded for a report."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from harness.probe.contents import NOT_COMPARED
from harness.records.evidence import Area, Verdict


class Words(str):
    """A description in place of a value. It is shown without quotes."""


ABSENT = Words("nothing")
LEFT_OUT = re.compile(f"{NOT_COMPARED}([^>]*)>")


class Place(NamedTuple):
    area: Area
    dag_id: str | None = None
    task_id: str | None = None
    run: str | None = None
    map_index: int = -1

    def within(self, area: Area) -> "Place":
        return self._replace(area=area)

    def compare(self, subject: str, expected: Any, actual: Any, note: str = "") -> "Comparison":
        if not equal(expected, actual):
            return Comparison(self, subject, Verdict.DIFFERS, expected, actual, note)
        if left_out := LEFT_OUT.search(as_text(expected)):
            return Comparison(
                self, subject, Verdict.NOT_EXERCISED, expected, actual, f"{left_out[1]} is not compared"
            )
        return Comparison(self, subject, Verdict.SAME, expected, actual, note)

    def same(self, subject: str) -> "Comparison":
        return Comparison(self, subject, Verdict.SAME)

    def differs(self, subject: str, expected: str, actual: str, note: str = "") -> "Comparison":
        return Comparison(self, subject, Verdict.DIFFERS, Words(expected), Words(actual), note)

    def not_exercised(self, subject: str, reason: str) -> "Comparison":
        return Comparison(self, subject, Verdict.NOT_EXERCISED, note=reason)


@dataclass(frozen=True, slots=True)
class Comparison:
    place: Place
    subject: str
    verdict: Verdict
    expected: Any = None
    actual: Any = None
    note: str = ""
    position: int = 0
    """Among the requests of one task, which may share a subject."""

    @property
    def key(self) -> tuple[Place, str, int]:
        return self.place, self.subject, self.position

    @property
    def is_same(self) -> bool:
        return self.verdict is Verdict.SAME

    @property
    def differs(self) -> bool:
        return self.verdict is Verdict.DIFFERS

    def accepted(self, reason: str) -> "Comparison":
        return replace(self, verdict=Verdict.ACCEPTED, note=reason) if self.differs else self

    def not_exercised(self, reason: str) -> "Comparison":
        return replace(self, verdict=Verdict.NOT_EXERCISED, note=reason) if self.differs else self

    def summed_up_as(self, subject: str) -> "Comparison":
        """Agreements need no line each."""
        return replace(self, subject=subject) if self.is_same else self

    def for_the_whole_dag(self) -> "Comparison":
        return replace(self, place=self.place._replace(task_id=None))


def as_text(value: Any) -> str:
    return json.dumps(value, sort_keys=True, ensure_ascii=False)


def equal(expected: Any, actual: Any) -> bool:
    # As text too, for in Python 1, 1.0 and True are all equal.
    return bool(expected == actual) and (isinstance(expected, str) or as_text(expected) == as_text(actual))


def is_empty(value: Any) -> bool:
    return value in (None, [], {})


def leaves(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from leaves(list(value.values()))
    elif isinstance(value, list):
        for item in value:
            yield from leaves(item)
    elif value is not None:
        yield str(value)
