"""Merges two edits of one text, line by line."""

import re
from typing import NamedTuple

from harness.records.base import Files
from harness.records.edits import edits_between, lines_of

OPENING, MIDDLE, CLOSING = "<<<<<<< edited by hand\n", "=======\n", ">>>>>>> changed meanwhile\n"
_CONFLICT = re.compile(f"^{OPENING}", re.MULTILINE)


class _Replacement(NamedTuple):
    """The base's lines from `start` up to `end` become `lines`."""

    start: int
    end: int
    lines: tuple[str, ...]
    is_edit: bool


def merge_files(base: Files, edited: Files, current: Files) -> Files:
    """`current`, with what `edited` changed since `base`. A file that `base` lacks was added by the edit."""
    merged = dict(current)
    for name, text in edited.items():
        if name in current:
            merged[name] = merge(base.get(name, ""), text, current[name])
        elif name not in base:
            merged[name] = text
    return merged


def merge(base: str, edited: str, current: str) -> str:
    """Where both changed the same lines differently, both stand, between markers like git's."""
    if edited in (base, current):
        return current
    if current == base:
        return edited
    base_lines, merged, position = lines_of(base), [], 0
    for group in _groups([*_replacements(base, edited, True), *_replacements(base, current, False)]):
        start, end = group[0].start, max(each.end for each in group)
        merged += base_lines[position:start]
        merged.append(_resolved(base_lines, start, end, group))
        position = end
    return _joined([*merged, *base_lines[position:]])


def first_conflict(text: str) -> int | None:
    """Its line."""
    found = _CONFLICT.search(text)
    return text.count("\n", 0, found.start()) + 1 if found else None


def _replacements(base: str, text: str, is_edit: bool) -> list[_Replacement]:
    return [
        _Replacement(edit.line - 1, edit.line - 1 + len(edit.old), edit.new, is_edit)
        for edit in edits_between(base, text)
    ]


def _groups(replacements: list[_Replacement]) -> list[list[_Replacement]]:
    groups: list[list[_Replacement]] = []
    for replacement in sorted(replacements):
        if groups and any(_interfere(earlier, replacement) for earlier in groups[-1]):
            groups[-1].append(replacement)
        else:
            groups.append([replacement])
    return groups


def _interfere(first: _Replacement, second: _Replacement) -> bool:
    if second.start != first.end:
        return second.start < first.end
    insert_at_one_place = first.start == second.end
    # Neighbours that bring the same line would bring it twice.
    share_a_line = any(line.strip() and line in second.lines for line in first.lines)
    return insert_at_one_place or share_a_line


def _resolved(base: list[str], start: int, end: int, group: list[_Replacement]) -> str:
    original = "".join(base[start:end])
    edited = _applied(base, start, end, [each for each in group if each.is_edit])
    current = _applied(base, start, end, [each for each in group if not each.is_edit])
    if edited in (original, current):
        return current
    if current == original:
        return edited
    return _joined([OPENING, edited, MIDDLE, current, CLOSING])


def _applied(base: list[str], start: int, end: int, replacements: list[_Replacement]) -> str:
    lines: list[str] = []
    for replacement in replacements:
        lines += [*base[start : replacement.start], *replacement.lines]
        start = replacement.end
    return _joined([*lines, *base[start:end]])


def _joined(pieces: list[str]) -> str:
    """A file's last line may have no line end, and must not run into what now follows it."""
    *first, last = [piece for piece in pieces if piece] or [""]
    return "".join(piece.removesuffix("\n") + "\n" for piece in first) + last
