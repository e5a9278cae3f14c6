"""Condenses comparisons into the checks that a person reads: one line for each thing that is wrong."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from harness.common.plain import count, shortened
from harness.qa.compare.comparison import ABSENT, Comparison, Words, as_text
from harness.records.base import digest
from harness.records.evidence import Check, Verdict

LONGEST_VALUE = 160
LONGEST_WORDS = 400
BEFORE_THE_DIFFERENCE = 50
MOST_SUBJECTS = 6


def checks_of(comparisons: Iterable[Comparison]) -> list[Check]:
    groups = defaultdict(list)
    for each in comparisons:
        place = each.place
        subject = "" if each.is_same else each.subject
        reason = "" if each.is_same or each.differs else each.note.partition(":")[0]
        groups[place.area, place.dag_id, place.task_id, each.verdict, subject, reason].append(each)
    return [_check(group) for group in groups.values()]


def _check(group: list[Comparison]) -> Check:
    first, place = group[0], group[0].place
    check = Check(
        area=place.area,
        subject=first.subject,
        verdict=first.verdict,
        dag_id=place.dag_id,
        task_id=place.task_id,
    )
    if first.verdict is Verdict.SAME:
        return check.model_copy(update=_agreement(group))
    if first.verdict is Verdict.NOT_EXERCISED:
        return check.model_copy(update={"note": _joined_lines(first.note, LONGEST_WORDS)})
    return check.model_copy(update=_difference(group))


def _agreement(group: list[Comparison]) -> dict[str, str]:
    subjects = list(dict.fromkeys(each.subject for each in group))
    listed = ", ".join(subjects[:MOST_SUBJECTS])
    if len(subjects) > MOST_SUBJECTS:
        listed += " and more"
    runs = _number_of_runs(group)
    return {"subject": listed, "note": f"on {count(runs, 'run')}" if runs else ""}


def _difference(group: list[Comparison]) -> dict[str, str | None]:
    first, place = group[0], group[0].place
    path, expected, actual = _first_difference(first.expected, first.actual)
    shown_expected, shown_actual = _shown(expected, actual)
    is_shown_in_part = bool(path) or "…" in shown_expected + shown_actual
    has_other_values = len({as_text([each.expected, each.actual]) for each in group}) > 1
    if first.differs and (is_shown_in_part or has_other_values):
        # An acceptance is bound to what is shown, so that has to stand for all that is not.
        whole = [(each.expected, each.actual) for each in group]
        shown_actual += f" (#{digest(whole)[:4]})"
    instance = f" of instance {place.map_index}" if place.map_index >= 0 else ""
    other_runs = _number_of_runs(group) - 1
    also = f"also on {count(other_runs, 'other run')}" if other_runs > 0 else ""
    return {
        "subject": first.subject + path + instance,
        "run": place.run,
        "expected": shown_expected,
        "actual": shown_actual,
        "note": "; ".join(filter(None, (first.note, also))),
    }


def _number_of_runs(group: list[Comparison]) -> int:
    return len({each.place.run for each in group if each.place.run})


def _first_difference(expected: Any, actual: Any) -> tuple[str, Any, Any]:
    """The way into long values, such as `['env'][2]`, and what each side has there."""
    is_long = max(len(as_text(expected)), len(as_text(actual))) > LONGEST_VALUE // 2
    if is_long:
        for step, before, after in _paired_items(expected, actual):
            if as_text(before) != as_text(after):
                path, before, after = _first_difference(before, after)
                return step + path, before, after
    return "", expected, actual


def _paired_items(expected: Any, actual: Any) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key in expected | actual:
            yield f"[{key!r}]", expected.get(key, ABSENT), actual.get(key, ABSENT)
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for number, (before, after) in enumerate(zip(expected, actual, strict=True)):
            yield f"[{number}]", before, after


def _shown(expected: Any, actual: Any) -> list[str]:
    texts = [_as_shown(expected), _as_shown(actual)]
    is_description = isinstance(actual, Words) and actual is not ABSENT
    if is_description:
        return [_joined_lines(text, LONGEST_WORDS) for text in texts]
    start = _length_in_common(*texts) - BEFORE_THE_DIFFERENCE
    if start > 0 and max(map(len, texts)) > LONGEST_VALUE:
        texts = [f"…{text[start:]}" for text in texts]
    return [_joined_lines(text, LONGEST_VALUE) for text in texts]


def _length_in_common(first: str, second: str) -> int:
    for position, (one, other) in enumerate(zip(first, second, strict=False)):
        if one != other:
            return position
    return min(len(first), len(second))


def _as_shown(value: Any) -> str:
    return value if isinstance(value, Words) else as_text(value)


def _joined_lines(text: str, longest: int) -> str:
    """Keeps the spaces that `one_line` drops, for they may be the difference."""
    return shortened(" ".join(text.splitlines()), longest)
