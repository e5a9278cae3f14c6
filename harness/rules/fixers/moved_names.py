"""
Imports each of Airflow's names from where it is on the target, in the style that the file uses.

https://airflow.apache.org/docs/apache-airflow/stable/release_notes.html#new-stable-dag-authoring-interface-airflow-sdk
https://airflow.apache.org/docs/apache-airflow/stable/release_notes.html#provider-refactor-standardization
"""

from collections import defaultdict

import libcst as cst

from harness.rules.cst.layout import Items
from harness.rules.cst.scopes import Binding, module_of
from harness.rules.moves import moves_for
from harness.rules.registry import python_fixer
from harness.rules.source import Source

FORWARDING_ONLY = ("airflow.decorators", "airflow.hooks.", "airflow.operators", "airflow.sensors")


@python_fixer(trigger=r"from\s+airflow[\w.]*\s+import\s+\*")
def spell_out_star_imports(source: Source) -> None:
    """Where the module no longer holds any of the names that the file takes from it."""
    free = {
        name for name, uses in source.scopes.variables_read.items() if not source.scopes.reaching(uses[0])
    }
    for statement in source.tree.find(cst.ImportFrom):
        module = module_of(statement)
        is_emptied = moves_for(source).is_removed(module) or module.startswith(FORWARDING_ONLY)
        used = sorted(free & moves_for(source).offered_by(module)) if is_emptied else []
        if used and isinstance(statement.names, cst.ImportStar):
            source.replace(
                statement, statement.with_changes(names=[cst.ImportAlias(cst.Name(name)) for name in used])
            )


@python_fixer(trigger="import")
def move_names(source: Source) -> None:
    mover = _Mover(source)
    for binding, old in _imports(source):
        if new := moves_for(source).successor(old):
            mover.rebind(binding, old, new)
            mover.note(old, new)
    mover.finish()


@python_fixer(trigger="import")
def move_module_members(source: Source) -> None:
    """For `bash.BashOperator`. The style is kept if all that the file takes from a module went one way."""
    mover = _Mover(source)
    for binding, module in _imports(source):
        uses = [_longest_move(source, use, module) for use in source.scopes.uses(binding)]
        moved = [use for use in uses if use]
        origins = {before.rpartition(".")[0] for _, before, _ in moved}
        homes = {after.rpartition(".")[0] for _, _, after in moved}
        went_one_way = len(moved) == len(uses) and origins == {module} and len(homes) == 1
        is_kept = went_one_way and homes != {"airflow.sdk"} and isinstance(binding.owner, cst.ImportFrom)
        if is_kept:
            mover.rebind(binding, module, homes.pop())
        for node, before, after in moved:
            mover.note(before, after)
            if is_kept:
                source.replace(node.attr, after.rpartition(".")[2])
            else:
                source.replace(node, source.imported(after, node))
    mover.finish()


@python_fixer(trigger="import")
def bypass_helpers(source: Source) -> None:
    """A helper that passed one of Airflow's names on may now hold it under its new name, or not at all."""
    for binding in source.scopes.all:
        module, _, name = (binding.imported or "").rpartition(".")
        helper = source.imported_module(module) if module.strip(".") else None
        if not helper:
            continue
        may_still_hold_it = helper.scopes.lookup(name, helper.tree.module) or helper.scopes.star_imports
        namesakes = moves_for(source).namesakes(name)
        if may_still_hold_it or len(namesakes) != 1:
            continue
        (new,) = namesakes
        for use in source.scopes.uses(binding):
            source.replace(use, source.imported(new, use))
        source.remove(binding.node)
        source.describe(f"`{name}` is now `{new}`")


@python_fixer(trigger=r"except\W+(Import|ModuleNotFound)Error")
def drop_needless_fallbacks(source: Source) -> None:
    """Both branches of a `try` that chose between two spellings of an import may now be the same."""
    if not source.before_migration():
        return
    for attempt in source.tree.find(cst.Try):
        tried = source.tree.code(attempt.body).split()
        fallbacks = [source.tree.code(handler.body).split() for handler in attempt.handlers]
        is_one_import = len(attempt.body.body) == 1 and tried[0] == "from"
        if is_one_import and fallbacks == [tried] and not attempt.orelse and not attempt.finalbody:
            source.replace(attempt, attempt.body.body[0].with_changes(leading_lines=attempt.leading_lines))
            source.describe("Removed a fallback that had become the same import")


def _imports(source: Source) -> list[tuple[Binding, str]]:
    packages = moves_for(source).packages
    return [
        (each, each.imported)
        for each in source.scopes.all
        if each.imported and each.imported.partition(".")[0] in packages
    ]


def _longest_move(source: Source, node: cst.CSTNode, name: str) -> tuple[cst.Attribute, str, str] | None:
    found = None
    while isinstance(node := source.tree.parent(node), cst.Attribute):
        name = f"{name}.{node.attr.value}"
        if new := moves_for(source).successor(name):
            found = node, name, new
    return found


class _Mover:
    def __init__(self, source: Source) -> None:
        self._source, self._moves = source, moves_for(source)
        self._arrivals: dict[cst.ImportFrom, dict[cst.CSTNode, tuple[str, str]]] = defaultdict(dict)
        """For each statement, the names that leave it: the new dotted name, and the name that it binds."""
        self._claimed: dict[str, str] = {}
        self._noted: list[str] = []

    def note(self, old: str, new: str) -> None:
        before, after = old.rpartition(".")[2], new.rpartition(".")[2]
        self._noted.append(f"`{after}`" if before == after else f"`{after}` (was `{before}`)")

    def rebind(self, binding: Binding, old: str, new: str) -> None:
        source, local, wanted = self._source, binding.name, new.rpartition(".")[2]
        if not isinstance(binding.owner, cst.ImportFrom):
            return
        uses = source.scopes.uses(binding)
        has_alias = local != old.rpartition(".")[2]
        if not has_alias and local != wanted and self._may_rename(binding, uses, new):
            local = wanted
            for use in uses:
                source.replace(use, wanted)
        self._arrivals[binding.owner][binding.node] = new, local

    def _may_rename(self, binding: Binding, uses: list[cst.Name], new: str) -> bool:
        """Not onto a name that is taken, and not if other code can depend on the old one."""
        source, wanted = self._source, new.rpartition(".")[2]
        rivals = [each for each in source.scopes.all if each.name == wanted]
        is_taken = any(self._moves.current(each.imported or "") != new for each in rivals)
        is_shared = any(len(source.scopes.reaching(use)) > 1 for use in uses)
        is_quoted = any(binding.name == each.raw_value for each in source.tree.find(cst.SimpleString))
        is_passed_on = not uses and source.job.unit.kind != "dag"
        if is_taken or is_shared or is_quoted or is_passed_on:
            return False
        return self._claimed.setdefault(wanted, new) == new

    def finish(self) -> None:
        if self._noted:
            self._source.describe(f"Updated the import of {', '.join(dict.fromkeys(self._noted))}")
        for statement, leaving in self._arrivals.items():
            by_module: dict[str, dict[cst.CSTNode, cst.ImportAlias]] = defaultdict(dict)
            for alias in Items(statement).items:
                if alias in leaving:
                    new, local = leaving[alias]
                    module, _, name = new.rpartition(".")
                    by_module[module][alias] = _clause(alias, name, local)
                else:
                    by_module[module_of(statement)][alias] = alias
            self._split(statement, by_module)

    def _split(
        self, statement: cst.ImportFrom, by_module: dict[str, dict[cst.CSTNode, cst.ImportAlias]]
    ) -> None:
        """The statement keeps the names that stay, or else the first that go. The others get new lines."""
        source, home = self._source, module_of(statement)
        kept = home if home in by_module else next(iter(by_module))
        if statement.module and kept != home:
            source.replace(statement.module, kept)
        for module, aliases in by_module.items():
            if module == kept:
                for old, new in aliases.items():
                    source.replace(old, new)
                continue
            names = []
            for old, new in aliases.items():
                source.remove(old)
                names.append(source.tree.code(new.with_changes(comma=cst.MaybeSentinel.DEFAULT)))
            source.insert_after(statement, f"from {module} import {', '.join(names)}")


def _clause(alias: cst.ImportAlias, name: str, local: str) -> cst.ImportAlias:
    return alias.with_changes(
        name=cst.Name(name), asname=None if name == local else cst.AsName(cst.Name(local))
    )
