"""Tells a difference from noise, by what legacy code does when it is run again."""

import re
from collections.abc import Iterable
from dataclasses import replace

from harness.qa.compare.comparison import Comparison, Place, as_text
from harness.records.evidence import Verdict

TOKEN = re.compile(r"[^\W_]+(?:[-.][^\W_]+)*|\S")
UNSTABLE = "it varies between runs of the legacy DAG too"

Variations = dict[tuple[Place, str], Comparison]
"""What differs between two observations of the legacy DAG, by place and subject."""


def without_noise(comparisons: Iterable[Comparison], repeated: Iterable[Comparison]) -> list[Comparison]:
    """`repeated` compares the legacy observation with a second one."""
    variations = {(each.place, each.subject): each for each in repeated if each.differs}
    judged = []
    for comparison in comparisons:
        if comparison.differs and _is_noise(comparison, variations):
            judged.append(replace(comparison, verdict=Verdict.NOT_EXERCISED, note=UNSTABLE))
        else:
            judged.append(comparison)
    return judged


def is_reordering(comparison: Comparison) -> bool:
    return sorted(_tokens(comparison.expected)) == sorted(_tokens(comparison.actual))


def _is_noise(difference: Comparison, variations: Variations) -> bool:
    if _state_varies(difference.place, variations):
        return True
    variation = variations.get((difference.place, difference.subject))
    if variation is None:
        return False
    return (
        _length_varies(difference, variation)
        or _only_order_varies(difference, variation)
        or _keeps_what_is_stable(difference, variation)
    )


def _state_varies(place: Place, variations: Variations) -> bool:
    return (place, "state") in variations


def _length_varies(difference: Comparison, variation: Comparison) -> bool:
    return len(_tokens(difference.expected)) != len(_tokens(variation.actual))


def _only_order_varies(difference: Comparison, variation: Comparison) -> bool:
    return is_reordering(variation) and is_reordering(difference)


def _keeps_what_is_stable(difference: Comparison, variation: Comparison) -> bool:
    """A random part of a value does not excuse a wrong date beside it."""
    opening, *middle, closing = _stable_parts(_tokens(difference.expected), _tokens(variation.actual))
    text = "".join(_tokens(difference.actual))
    if not (text.startswith(opening) and text.endswith(closing)):
        return False
    rest = text[len(opening) : len(text) - len(closing)]
    for part in middle:
        _, found, rest = rest.partition(part)
        if not found:
            return False
    return True


def _stable_parts(first: list[str], second: list[str]) -> list[str]:
    """The text before, between and after the tokens that vary. The first and the last may be empty."""
    parts = [""]
    for one, other in zip(first, second, strict=True):
        if one == other:
            parts[-1] += one
        elif parts[-1] or len(parts) == 1:
            parts.append("")
    return parts if len(parts) > 1 else [*parts, ""]


def _tokens(value: object) -> list[str]:
    return TOKEN.findall(as_text(value))
