"""One value on both sides, before it is worded for a report."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from harness.records.evidence import Area, Verdict


class Words(str):
    """A description in place of a value. It is shown without quotes."""


ABSENT = Words("nothing")


class Place(NamedTuple):
    area: Area
    dag_id: str | None = None
    task_id: str | None = None
    run: str | None = None
    map_index: int = -1

    def within(self, area: Area) -> "Place":
        return self._replace(area=area)

    def compare(self, subject: str, expected: Any, actual: Any, note: str = "") -> "Comparison":
        verdict = Verdict.SAME if equal(expected, actual) else Verdict.DIFFERS
        return Comparison(self, subject, verdict, expected, actual, note)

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

    @property
    def differs(self) -> bool:
        return self.verdict is Verdict.DIFFERS

    def accepted(self, reason: str) -> "Comparison":
        return replace(self, verdict=Verdict.ACCEPTED, note=reason) if self.differs else self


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
