"""How alike two versions of some code are, by their lines."""

import re

from harness.records.base import Files

LAYOUT = re.compile(r"""[\s'"]""")
"""What a formatter changes."""


def similarity(one: Files, other: Files) -> float:
    """From 0 to 1."""
    first, second = _lines("\n".join(one.values())), _lines("\n".join(other.values()))
    return len(first & second) / len(first | second) if first or second else 1.0


def leaning(text: str, before: str, after: str) -> float:
    """Above 0 if `text` has more of what sets `after` apart, and below 0 if it has more of `before`'s."""
    lines, old, new = _lines(text), _lines(before), _lines(after)
    gained, lost = new - old, old - new
    if not gained and not lost:
        return 0.0
    # A change that only adds lines, or only removes them, shows by their absence too.
    if not lost:
        return _share(gained, lines) - 0.5
    if not gained:
        return 0.5 - _share(lost, lines)
    return _share(gained, lines) - _share(lost, lines)


def _share(wanted: set[str], lines: set[str]) -> float:
    return len(wanted & lines) / len(wanted)


def _lines(text: str) -> set[str]:
    return {LAYOUT.sub("", line) for line in text.split("\n")} - {""}
