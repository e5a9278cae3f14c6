"""The skill's table of how the arguments of each class changed."""

from fnmatch import filter as fnmatch_filter
from fnmatch import fnmatchcase
from typing import Any

from packaging.version import Version

from harness.records.allowances import Allowances
from harness.records.base import Record
from harness.rules.moves import flattened

ANY_TASK = "*"


class SignatureChange(Record):
    classes: tuple[str, ...]
    """Bare names, legacy or target, in which `*` stands for any text. On its own it means every task."""
    before: str | None = None
    """Holds only if the legacy Airflow is older than this."""
    positions: tuple[str, ...] = ()
    """Legacy positions. All but the first must now be keywords."""
    renamed: dict[str, str] = {}
    dropped: tuple[str, ...] = ()
    """Those that had no effect on what a task does."""
    values: dict[str, dict[bool | str, str]] = {}
    """By old argument, what each old value becomes."""
    nested: dict[str, tuple[str, ...]] = {}
    """Arguments that become entries of this dict argument."""
    defaults: dict[str, bool | int | str | None] = {}
    """Legacy defaults that must now be spelled out, by new argument."""
    notice: str | None = None

    def holds_for(self, legacy_version: str) -> bool:
        return self.before is None or Version(legacy_version) < Version(self.before)

    def covers(self, names: set[str], is_task: bool) -> bool:
        if self.classes == (ANY_TASK,):
            return is_task
        return any(fnmatchcase(name, pattern) for name in names for pattern in self.classes)

    @property
    def old_arguments(self) -> set[str]:
        nested = (name for names in self.nested.values() for name in names)
        return {*self.renamed, *self.dropped, *nested}


def signature_changes(tables: dict[str, Any]) -> list[SignatureChange]:
    return [SignatureChange(**entry) for entry in tables.get("arguments", ())]


def implied_allowances(tables: dict[str, Any]) -> Allowances:
    """QA accepts the renames that the tables make, so no skill has to declare them twice."""
    moves = flattened(tables.get("moves", {}))
    classes = {
        old: new
        for old, new in moves
        if (name := old.rpartition(".")[2])[0].isupper() and name != new.rpartition(".")[2]
    }
    known = {name.rpartition(".")[2] for pair in flattened(tables.get("moves", {})) for name in pair}
    arguments: dict[str, dict[str, str | None]] = {}
    for change in signature_changes(tables):
        gone: dict[str, str | None] = dict.fromkeys(sorted(change.old_arguments))
        for pattern in change.classes if gone else ():
            is_plain = pattern == ANY_TASK or "*" not in pattern
            for name in [pattern] if is_plain else sorted(fnmatch_filter(known, pattern)):
                arguments[name] = arguments.get(name, {}) | gone | change.renamed
    return Allowances(renamed_classes=classes, renamed_arguments=arguments)
