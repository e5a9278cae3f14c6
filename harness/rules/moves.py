"""Where Airflow's names are on the target, according to the skill's tables."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from harness.rules.document import Document

Table = dict[str, dict[str, str]]
"""By old module, then by new module: names, with `Old=New` for one that is renamed too."""


def flattened(table: Table) -> Iterator[tuple[str, str]]:
    for old_module, destinations in table.items():
        for new_module, names in destinations.items():
            for old, _, new in (name.partition("=") for name in names.split()):
                yield f"{old_module}.{old}", f"{new_module}.{new or old}"


class Moves:
    def __init__(self, tables: dict[str, Any], target: str) -> None:
        self.tables = tables
        self._moved = dict(flattened(tables.get("moves", {})))
        self._moved.update(flattened(tables.get("moves_by_target", {}).get(target, {})))
        self.packages = {module.partition(".")[0] for module in tables.get("moves", ())}
        self._removed = {
            f"{parent}.{member}"
            for parent, members in tables.get("removed", {}).items()
            for member in members.split()
        }

    def successor(self, name: str) -> str | None:
        """What to write instead of a class, function or constant, if anything."""
        new = self._moved.get(name)
        module, _, last = name.rpartition(".")
        if new is None and self.is_removed(module) and module in self.tables["moves"]:
            # Users also take from a module what that module imported for itself.
            namesakes = self.namesakes(last)
            if len(namesakes) == 1:
                (new,) = namesakes
        return new if new != name else None

    def current(self, name: str) -> str:
        """Also for an attribute of something that moved, such as a member of an enumeration."""
        for known in prefixes(name):
            if new := self.successor(known):
                return new + name.removeprefix(known)
        return name

    def offered_by(self, module: str) -> set[str]:
        """The names that moved out of a module."""
        return {old.rpartition(".")[2] for old in self._moved if old.rpartition(".")[0] == module}

    def namesakes(self, last_part: str) -> set[str]:
        """Where the classes of this name went."""
        return self._by_last_part.get(last_part, set())

    def is_removed(self, name: str) -> bool:
        """The longest part of the name that the tables know decides."""
        for prefix in prefixes(name):
            if prefix in self._moved:
                return False
            if prefix in self._removed:
                return name not in self._surviving_modules
        return False

    @cached_property
    def _by_last_part(self) -> dict[str, set[str]]:
        found = defaultdict(set)
        for old, new in self._moved.items():
            last = old.rpartition(".")[2]
            if any(letter.isupper() for letter in last):
                found[last].add(new)
        return found

    @cached_property
    def _surviving_modules(self) -> set[str]:
        """Those that an older target still has, though the newest does not."""
        return {module for new in self._moved.values() for module in prefixes(new)}


def prefixes(name: str) -> list[str]:
    """`a.b.c`, `a.b` and `a`."""
    parts = name.split(".")
    return [".".join(parts[:length]) for length in range(len(parts), 0, -1)]


_loaded: dict[str, Moves] = {}


def moves_for(document: Document) -> Moves:
    tables, target = document.spec.skill.tables, "{}.{}".format(*document.target)
    moves = _loaded.get(target)
    if moves is None or moves.tables is not tables:
        moves = _loaded[target] = Moves(tables, target)
    return moves
