"""The skill's table of how the arguments of each class changed."""

import fnmatch
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from packaging.version import Version
from pydantic import JsonValue

from harness.common.names import bare
from harness.records.allowances import Allowances, LegacyDefault
from harness.records.base import Record
from harness.rules.cst.constructions import Construction
from harness.rules.moves import flattened, moves_for
from harness.rules.source import Source

ANY_TASK = "*"


class SignatureChange(Record):
    classes: tuple[str, ...]
    """Bare names, legacy or target, in which `*` stands for any text. On its own it means every task."""
    before: str | None = None
    """Holds only if the legacy Airflow is older than this."""
    subclasses_only: bool = False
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

    @property
    def is_universal(self) -> bool:
        return self.classes == (ANY_TASK,)

    def covers(self, made: Construction, names: set[str]) -> bool:
        if self.is_universal:
            return made.is_task
        if self.subclasses_only and made.is_direct:
            return False
        return any(fnmatch.fnmatchcase(name, pattern) for name in names for pattern in self.classes)

    def class_names(self, known: list[str]) -> Iterator[str]:
        for pattern in self.classes:
            is_name = pattern == ANY_TASK or "*" not in pattern
            yield from [pattern] if is_name else fnmatch.filter(known, pattern)

    @property
    def old_arguments(self) -> set[str]:
        nested = (name for names in self.nested.values() for name in names)
        return {*self.renamed, *self.dropped, *nested}


def signature_changes(tables: dict[str, Any]) -> list[SignatureChange]:
    return [SignatureChange(**entry) for entry in tables.get("arguments", ())]


def changes_for(source: Source, made: Construction) -> list[SignatureChange]:
    current = moves_for(source).current
    names = {
        bare(each) for name in made.classes if name.startswith("airflow.") for each in (name, current(name))
    }
    return [change for change in changes_in_force(source) if change.covers(made, names)]


@lru_cache(maxsize=1)
def changes_in_force(source: Source) -> list[SignatureChange]:
    legacy = Version(source.spec.legacy_version)
    changes = signature_changes(source.spec.skill.tables)
    return [change for change in changes if change.before is None or legacy < Version(change.before)]


def implied_allowances(tables: dict[str, Any]) -> Allowances:
    """QA accepts the changes that the tables make, so no skill has to declare them twice."""
    moves = [
        (old, bare(old), new) for old, new in flattened(tables.get("moves", {})) if bare(old)[0].isupper()
    ]
    moved = (name for _, old, new in moves for name in (old, bare(new)))
    known = sorted({*moved, *tables.get("lost_arguments", ())})
    renamed: dict[str, dict[str, str | None]] = defaultdict(dict)
    added: dict[str, tuple[str, ...]] = defaultdict(tuple)
    defaults: dict[str, tuple[LegacyDefault, ...]] = defaultdict(tuple)
    nested: dict[str, dict[str, str]] = defaultdict(dict)
    values: dict[str, dict[str, JsonValue]] = {}
    for change in signature_changes(tables):
        values |= {name: {str(old): new for old, new in each.items()} for name, each in change.values.items()}
        for name in change.class_names(known):
            renamed[name] |= dict.fromkeys(sorted(change.old_arguments)) | change.renamed
            added[name] += (*change.defaults, *change.nested)
            for argument, value in change.defaults.items():
                defaults[name] += (LegacyDefault(argument=argument, value=value, before=change.before),)
            for argument, entries in change.nested.items():
                nested[name] |= dict.fromkeys(entries, argument)
    return Allowances(
        renamed_classes={old: new for old, name, new in moves if name != bare(new)},
        renamed_arguments={name: arguments for name, arguments in renamed.items() if arguments},
        added_arguments={name: arguments for name, arguments in added.items() if arguments},
        converted_values=values,
        legacy_defaults=defaults,
        nested_arguments=nested,
    )
