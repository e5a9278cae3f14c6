"""How far the changed lines of a unit are proved."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import groupby
from typing import Literal

from harness.records.base import Record

DemandedProof = Literal["static", "ran"]
Lines = str
"""Line numbers, as in `3-5,9`."""


class ProofLevel(StrEnum):
    RAN = "ran"
    STATIC = "static"
    UNCHECKED = "unchecked"
    NOT_MEASURED = "not measured"


class StaticFault(Record):
    """Something that code which did not run would miss on the target."""

    problem: str
    lines: Lines


class FileLines(Record):
    """What QA's run of one DAG file did with one file that it uses. Lines are the candidate's."""

    is_shared: bool = False
    """It is a helper's."""
    ran: Lines = ""
    """Each changed line is in one of `ran`, `static` and `unchecked`."""
    static: Lines = ""
    unchecked: Lines = ""
    out_of_reach: Lines = ""
    """The changed lines of a helper that this DAG has no way to."""
    faults_out_of_reach: tuple[StaticFault, ...] = ()
    is_untouched: bool = False
    """It has content, and none of that was run or read."""
    task_code: Lines = ""
    """The lines of code inside functions."""
    task_code_ran: Lines = ""
    legacy_task_code: Lines = ""
    """The same for the legacy file, on the legacy Airflow."""
    legacy_task_code_ran: Lines = ""


class LineCount(Record):
    total: int = 0
    ran: int = 0


class LineProof(Record):
    """A unit's proof level. It is derived, like its state, and never stored."""

    level: ProofLevel = ProofLevel.NOT_MEASURED
    static: dict[str, Lines] = {}
    """By path, for the unit's files and for what it can reach of its helpers."""
    unchecked: dict[str, Lines] = {}
    changed_lines: LineCount = LineCount()
    """The counts are of its own files alone, so that those of an estate add up."""
    task_lines: LineCount = LineCount()
    legacy_task_lines: LineCount = LineCount()

    @property
    def in_brief(self) -> str:
        if self.level is ProofLevel.UNCHECKED:
            return f"{_counted(self.unchecked)} unchecked"
        if self.level is ProofLevel.STATIC:
            return f"{_counted(self.static)} only checked statically"
        return str(self)

    def __str__(self) -> str:
        if self.level is ProofLevel.NOT_MEASURED:
            return "lines not measured"
        parts = []
        if self.unchecked:
            parts.append(f"changed lines unchecked: {places(self.unchecked)}")
        if self.static:
            parts.append(f"changed lines only checked statically: {places(self.static)}")
        return "; ".join(parts) or "every changed line ran"


def _counted(lines_by_path: dict[str, Lines]) -> str:
    number = sum(len(unpacked(lines)) for lines in lines_by_path.values())
    return "1 changed line" if number == 1 else f"{number} changed lines"


def places(lines_by_path: dict[str, Lines]) -> str:
    return ", ".join(f"{path}:{lines}" for path, lines in lines_by_path.items())


def packed(numbers: Iterable[int]) -> Lines:
    ranges = []
    for _, members in groupby(enumerate(sorted(set(numbers))), key=lambda pair: pair[1] - pair[0]):
        first, *rest = (number for _, number in members)
        ranges.append(f"{first}-{rest[-1]}" if rest else str(first))
    return ",".join(ranges)


def unpacked(lines: Lines) -> set[int]:
    numbers: set[int] = set()
    for part in filter(None, lines.split(",")):
        first, _, last = part.partition("-")
        numbers.update(range(int(first), int(last or first) + 1))
    return numbers
