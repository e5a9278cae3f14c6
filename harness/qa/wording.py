"""Condenses comparisons into the checks that a person reads: one line for each thing that is wrong."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import takewhile
from operator import eq
from typing import Any

from harness.probe.values import map_text
from harness.qa.compare.comparison import ABSENT, Comparison, Words, as_text
from harness.records.base import digest
from harness.records.evidence import Check, Verdict

LONGEST_VALUE = 160
LONGEST_WORDS = 400
BEFORE_THE_DIFFERENCE = 50
MOST_SUBJECTS = 6

Hide = Callable[[str], str]


def checks_of(comparisons: Iterable[Comparison], hide: Hide) -> list[Check]:
    groups = defaultdict(list)
    for each in _without_echoes(list(comparisons)):
        place, subject = each.place, "" if each.verdict is Verdict.SAME else each.subject
        groups[place.area, place.dag_id, place.task_id, each.verdict, subject].append(each)
    return [_check(group, hide) for group in groups.values()]


def _without_echoes(comparisons: list[Comparison]) -> list[Comparison]:
    """A task that did not run because another failed is no news."""
    failing = {
        (each.place.dag_id, each.place.run)
        for each in comparisons
        if each.differs and each.place.run and each.actual != "upstream_failed"
    }
    return [
        each
        for each in comparisons
        if not (
            each.differs
            and each.actual == "upstream_failed"
            and (each.place.dag_id, each.place.run) in failing
        )
    ]


def _check(group: list[Comparison], hide: Hide) -> Check:
    first, place = group[0], group[0].place
    runs = list(dict.fromkeys(each.place.run for each in group if each.place.run))
    check = Check(
        area=place.area,
        subject=hide(first.subject),
        verdict=first.verdict,
        dag_id=place.dag_id,
        task_id=place.task_id,
    )
    if first.verdict is Verdict.SAME:
        subjects = list(dict.fromkeys(hide(each.subject) for each in group))
        listed = ", ".join(subjects[:MOST_SUBJECTS]) + (" and more" if subjects[MOST_SUBJECTS:] else "")
        return check.model_copy(update={"subject": listed, "note": f"on {_runs(len(runs))}" if runs else ""})
    if first.verdict is Verdict.NOT_EXERCISED:
        return check.model_copy(update={"note": _cut(hide(first.note), LONGEST_WORDS)})
    path, expected, actual = _first_difference(first.expected, first.actual)
    instance = f" of instance {place.map_index}" if place.map_index >= 0 else ""
    others = f"also on {_runs(len(runs) - 1, 'other ')}" if len(runs) > 1 else ""
    shown = _shown(expected, actual, hide)
    # An acceptance is bound to what is shown, so that has to stand for all that is not.
    hidden = [(each.expected, each.actual) for each in group]
    partial = first.differs and (bool(path) or "…" in "".join(shown))
    return check.model_copy(
        update={
            "subject": hide(first.subject + path + instance),
            "run": place.run,
            "expected": shown[0],
            "actual": shown[1] + (f" (#{digest(hidden)[:4]})" if partial else ""),
            "note": "; ".join(filter(None, (hide(first.note), others))),
        }
    )


def _runs(count: int, which: str = "") -> str:
    return f"{count} {which}run{'s' if count > 1 else ''}"


def _first_difference(expected: Any, actual: Any) -> tuple[str, Any, Any]:
    if max(len(as_text(expected)), len(as_text(actual))) > LONGEST_VALUE // 2:
        pairs: list[tuple[str, Any, Any]] = []
        if isinstance(expected, dict) and isinstance(actual, dict):
            pairs = [
                (f"[{key!r}]", expected.get(key, ABSENT), actual.get(key, ABSENT))
                for key in expected | actual
            ]
        elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
            pairs = [(f"[{number}]", *pair) for number, pair in enumerate(zip(expected, actual, strict=True))]
        for step, before, after in pairs:
            if as_text(before) != as_text(after):
                path, before, after = _first_difference(before, after)
                return step + path, before, after
    return "", expected, actual


def _shown(expected: Any, actual: Any, hide: Hide) -> list[str]:
    texts = [
        hide(value) if isinstance(value, Words) else as_text(map_text(value, hide))
        for value in (expected, actual)
    ]
    if isinstance(actual, Words) and actual is not ABSENT:
        return [_cut(text, LONGEST_WORDS) for text in texts]
    start = len(list(takewhile(bool, map(eq, *texts)))) - BEFORE_THE_DIFFERENCE
    if start > 0 and max(map(len, texts)) > LONGEST_VALUE:
        texts = [f"…{text[start:]}" for text in texts]
    return [_cut(text, LONGEST_VALUE) for text in texts]


def _cut(text: str, length: int) -> str:
    line = " ".join(text.splitlines())
    return line if len(line) <= length else f"{line[: length - 1]}…"
