"""What reading a file gives, whatever its language: its changes, and what its unexecuted code uses."""

from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import NamedTuple

from harness.qa.lookups import Lookup
from harness.qa.proof.grounds import NONE, Ground

ANY_ERROR = "Exception"


class LineChange(NamedTuple):
    lines: frozenset[int]
    has_run: bool
    ground: Ground = NONE


class Use(NamedTuple):
    lookup: Lookup
    line: int
    ready_for: frozenset[str] = frozenset()
    """The errors that the code expects here."""
    legacy: Lookup | None = None
    """What the legacy code looked up in its place. None if the use is new."""


@dataclass
class FileReading:
    changes: list[LineChange] = field(default_factory=list)
    uses: list[Use] = field(default_factory=list)
    undefined: list[tuple[str, int]] = field(default_factory=list)
    """Names that nothing binds any more, each with its line."""

    def add(self, other: "FileReading") -> None:
        self.changes += other.changes
        self.uses += other.uses
        self.undefined += other.undefined


def counterpart(lookup: Lookup, legacy: list[Lookup]) -> Lookup | None:
    """The same lookup, or else one that ends in the same name, as after a module has moved."""
    if lookup in legacy:
        return lookup
    return next((each for each in legacy if _ending(each) == _ending(lookup)), None)


def _ending(lookup: Lookup) -> tuple[object, ...]:
    calls = [step for step in lookup.steps[-1:] if not isinstance(step, str)]
    return (lookup.last_name, *calls)


def changed_lines(old: str, new: str) -> set[int]:
    """The lines of `new` that a diff shows as added."""
    opcodes = SequenceMatcher(None, old.split("\n"), new.split("\n")).get_opcodes()
    return {line + 1 for kind, _, _, start, end in opcodes if kind != "equal" for line in range(start, end)}
