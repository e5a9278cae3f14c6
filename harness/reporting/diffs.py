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
        return (
            self.sign + self.text + ("" if self.source.endswith("\n") else "\n\\ No newline at end of file")
        )


class Hunk(NamedTuple):
    header: str
    lines: list[Line]

    @property
    def changed(self) -> list[Line]:
        return [line for line in self.lines if line.sign != " "]

    def side_by_side(self) -> Iterator[tuple[Line | None, Line | None]]:
        for _, grouped in groupby(self.lines, key=lambda line: line.sign == " "):
            lines = list(grouped)
            yield from zip_longest((line for line in lines if line.old), (line for line in lines if line.new))


class FileDiff(NamedTuple):
    path: str
    is_new: bool
    hunks: list[Hunk]

    def unified(self) -> str:
        lines = ["--- /dev/null" if self.is_new else f"--- a/{self.path}", f"+++ b/{self.path}"]
        for hunk in self.hunks:
            lines += [hunk.header, *map(str, hunk.lines)]
        return "\n".join(lines)


def diffs_of(status: UnitStatus, context: int = 3) -> list[FileDiff]:
    diffs = []
    for path, text in status.candidate.files.items():
        if text != status.legacy.get(path):
            changes = [change for change in status.candidate.review.changes if change.path == path]
            hunks = _hunks(lines_of(status.legacy.get(path, "")), lines_of(text), changes, context)
            diffs.append(FileDiff(path, path not in status.legacy, list(hunks)))
    return diffs


def size_of(diffs: list[FileDiff]) -> str:
    signs = [line.sign for diff in diffs for hunk in diff.hunks for line in hunk.lines]
    return f"+{signs.count('+')} -{signs.count('-')}"


def _hunks(old: list[str], new: list[str], changes: list[Change], context: int) -> Iterator[Hunk]:
    removed_by, written_by = _blame(old, new, changes)
    for group in difflib.SequenceMatcher(None, old, new).get_grouped_opcodes(context):
        lines = []
        for tag, old_start, old_end, new_start, new_end in group:
            was, now = range(old_start, old_end), range(new_start, new_end)
            if tag == "equal":
                lines += [Line(" ", old[i], i + 1, j + 1) for i, j in zip(was, now, strict=True)]
            else:
                lines += [Line("-", old[i], i + 1, None, removed_by.get(i, ())) for i in was]
                lines += [Line("+", new[j], None, j + 1, written_by.get(j, ())) for j in now]
        first, last = group[0], group[-1]
        yield Hunk(f"@@ -{_span(first[1], last[2])} +{_span(first[3], last[4])} @@", lines)


def _blame(
    old: list[str], new: list[str], changes: list[Change]
) -> tuple[dict[int, Makers], dict[int, Makers]]:
    """Replays the changes: what removed each legacy line, and what wrote each line of the candidate."""
    removed_by: dict[int, Makers] = {}
    file: list[tuple[str, int | None, Makers]] = [(text, index, ()) for index, text in enumerate(old)]
    for change in changes:
        for edit in sorted(change.edits, key=lambda edit: -edit.line):
            place = slice(edit.line - 1, edit.line - 1 + len(edit.old))
            earlier = {id(maker): maker for _, _, makers in file[place] for maker in makers}
            removed_by |= {index: (change,) for _, index, _ in file[place] if index is not None}
            file[place] = [(text, None, (*earlier.values(), change)) for text in edit.new]
    if [text for text, _, _ in file] != new:
        return {}, {}
    return removed_by, {index: makers for index, (_, _, makers) in enumerate(file)}


def _span(start: int, end: int) -> str:
    return f"{start + (end > start)},{end - start}"
