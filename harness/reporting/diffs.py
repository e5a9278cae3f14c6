"""A unit's diff, in which each changed line knows the changes that made it."""

import difflib
from collections.abc import Iterator
from itertools import groupby, zip_longest
from typing import Literal, NamedTuple

from harness.records.edits import lines_of
from harness.records.review import Change
from harness.records.status import UnitStatus

Makers = tuple[Change, ...]


class Line(NamedTuple):
    sign: Literal[" ", "-", "+"]
    source: str
    old: int | None
    new: int | None
    made_by: Makers = ()
    """Empty for a changed line that the review document does not account for."""

    @property
    def text(self) -> str:
        return self.source.removesuffix("\n")

    def __str__(self) -> str:
        if self.source.endswith("\n"):
            return self.sign + self.text
        return f"{self.sign}{self.text}\n\\ No newline at end of file"


class Hunk(NamedTuple):
    header: str
    lines: list[Line]

    @property
    def changed(self) -> list[Line]:
        return [line for line in self.lines if line.sign != " "]

    def side_by_side(self) -> Iterator[tuple[Line | None, Line | None]]:
        for _, grouped in groupby(self.lines, key=lambda line: line.sign == " "):
            lines = list(grouped)
            left = [line for line in lines if line.old]
            right = [line for line in lines if line.new]
            yield from zip_longest(left, right)


class FileDiff(NamedTuple):
    path: str
    is_new: bool
    hunks: list[Hunk]

    @property
    def changed(self) -> list[Line]:
        return [line for hunk in self.hunks for line in hunk.changed]

    def unified(self) -> str:
        lines = ["--- /dev/null" if self.is_new else f"--- a/{self.path}", f"+++ b/{self.path}"]
        for hunk in self.hunks:
            lines += [hunk.header, *map(str, hunk.lines)]
        return "\n".join(lines)


class _ReplayedLine(NamedTuple):
    text: str
    legacy_index: int | None
    made_by: Makers


def diffs_of(status: UnitStatus, context: int = 3) -> list[FileDiff]:
    diffs = []
    for path, text in status.candidate.files.items():
        if text != status.legacy.get(path):
            changes = [change for change in status.candidate.review.changes if change.path == path]
            hunks = _hunks(lines_of(status.legacy.get(path, "")), lines_of(text), changes, context)
            diffs.append(FileDiff(path, path not in status.legacy, list(hunks)))
    return diffs


def size_of(diffs: list[FileDiff]) -> str:
    signs = [line.sign for diff in diffs for line in diff.changed]
    return f"+{signs.count('+')} -{signs.count('-')}"


def _hunks(old: list[str], new: list[str], changes: list[Change], context: int) -> Iterator[Hunk]:
    removed_by, written_by = _replay(old, new, changes)
    for group in difflib.SequenceMatcher(None, old, new).get_grouped_opcodes(context):
        lines = []
        for tag, old_start, old_end, new_start, new_end in group:
            was, now = range(old_start, old_end), range(new_start, new_end)
            if tag == "equal":
                lines += [Line(" ", old[i], i + 1, j + 1) for i, j in zip(was, now, strict=True)]
            else:
                lines += [Line("-", old[i], i + 1, None, removed_by.get(i, ())) for i in was]
                lines += [Line("+", new[j], None, j + 1, written_by.get(j, ())) for j in now]
        _, old_first, _, new_first, _ = group[0]
        _, _, old_last, _, new_last = group[-1]
        yield Hunk(f"@@ -{_span(old_first, old_last)} +{_span(new_first, new_last)} @@", lines)


def _replay(
    old: list[str], new: list[str], changes: list[Change]
) -> tuple[dict[int, Makers], dict[int, Makers]]:
    """What removed each legacy line, and what wrote each line of the candidate."""
    removed_by: dict[int, Makers] = {}
    file = [_ReplayedLine(text, index, ()) for index, text in enumerate(old)]
    for change in changes:
        for edit in sorted(change.edits, key=lambda edit: -edit.line):
            place = slice(edit.line - 1, edit.line - 1 + len(edit.old))
            earlier: dict[int, Change] = {}
            for line in file[place]:
                earlier |= {id(maker): maker for maker in line.made_by}
                if line.legacy_index is not None:
                    removed_by[line.legacy_index] = (change,)
            file[place] = [_ReplayedLine(text, None, (*earlier.values(), change)) for text in edit.new]
    changes_explain_candidate = [line.text for line in file] == new
    if not changes_explain_candidate:
        return {}, {}
    return removed_by, {index: line.made_by for index, line in enumerate(file)}


def _span(start: int, end: int) -> str:
    """A diff counts lines from 1, and places an empty span at the line before it."""
    first = start + 1 if end > start else start
    return f"{first},{end - start}"
