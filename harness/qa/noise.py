"""Tells a difference from noise, by what legacy code does when it is run again."""

import re
from collections.abc import Iterable
from dataclasses import replace

from harness.qa.compare.comparison import Comparison, as_text
from harness.records.evidence import Verdict

TOKEN = re.compile(r"[^\W_]+(?:[-.][^\W_]+)*|\S")
UNSTABLE = "it varies between runs of the legacy DAG too"


def without_noise(comparisons: Iterable[Comparison], repeated: Iterable[Comparison]) -> list[Comparison]:
    """`repeated` compares the legacy observation with a second one."""
    unstable = {(each.place, each.subject): each for each in repeated if each.differs}
    return [
        replace(each, verdict=Verdict.NOT_EXERCISED, note=UNSTABLE)
        if each.differs
        and (
            (each.place, "state") in unstable or _varies_alike(each, unstable.get((each.place, each.subject)))
        )
        else each
        for each in comparisons
    ]


def is_reordering(comparison: Comparison) -> bool:
    return sorted(_tokens(comparison.expected)) == sorted(_tokens(comparison.actual))


def _varies_alike(comparison: Comparison, repeated: Comparison | None) -> bool:
    """A random part of a value does not excuse a wrong date beside it."""
    if repeated is None:
        return False
    first, second, actual = map(_tokens, (comparison.expected, repeated.actual, comparison.actual))
    if len(first) != len(second) or (is_reordering(repeated) and is_reordering(comparison)):
        return True
    opening, *middle, closing = ("".join(run) for run in _stable_runs(first, second))
    text = "".join(actual)
    rest = text[len(opening) : len(text) - len(closing)]
    for part in middle:
        _, found, rest = rest.partition(part)
        if not found:
            return False
    return text.startswith(opening) and text.endswith(closing)


def _stable_runs(first: list[str], second: list[str]) -> list[list[str]]:
    runs: list[list[str]] = [[]]
    for one, other in zip(first, second, strict=True):
        if one == other:
            runs[-1].append(one)
        elif runs[-1] or len(runs) == 1:
            runs.append([])
    return runs if len(runs) > 1 else [*runs, []]


def _tokens(value: object) -> list[str]:
    return TOKEN.findall(as_text(value))
