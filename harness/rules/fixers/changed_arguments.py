"""Renames, converts and drops arguments as the skill's table says: in calls, dicts and `default_args`."""

from collections.abc import Iterator
from itertools import chain

import libcst as cst

from harness.rules.arguments import Argument, arguments_of, is_own, rename_argument
from harness.rules.constructions import Construction, constructions, default_args_in
from harness.rules.moves import moves_for
from harness.rules.registry import python_fixer
from harness.rules.signatures import ANY_TASK, SignatureChange, signature_changes
from harness.rules.source import Source, expression
from harness.rules.tree import dotted, string_value

BOOLEANS = {"True": True, "False": False}


@python_fixer()
def change_arguments(source: Source) -> None:
    changes = [
        each
        for each in signature_changes(source.mandate.skill.tables)
        if each.holds_for(source.mandate.legacy_version)
    ]
    editor = _Editor(source)
    for change in changes:
        covered = [made for made, names in editor.made if change.covers(made, names)]
        for made in covered:
            editor.change_call(made, change)
        if change.classes == (ANY_TASK,):
            editor.change_default_args(change)
        for made in covered:
            if made.is_task and change.classes != (ANY_TASK,):
                editor.inherit(made, change, covered)


class _Editor:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._done: dict[cst.CSTNode, str] = {}
        """The name that each changed argument has now."""
        self._added: set[tuple[cst.Call, str]] = set()
        moves = moves_for(source)
        self.made = [
            (
                made,
                {
                    each.rpartition(".")[2]
                    for name in made.classes
                    if name.startswith("airflow.")
                    for each in (name, moves.current(name))
                },
            )
            for made in constructions(source)
            if made.classes or made.is_task
        ]

    def change_call(self, made: Construction, change: SignatureChange) -> None:
        source = self._source
        positional = [
            each
            for each in arguments_of(source, made.call, change.positions)
            if each not in made.arguments.found
        ]
        for argument in positional[1:] if made.is_direct else ():
            rename_argument(source, argument, change.renamed.get(argument.name, argument.name))
            source.describe(f"Passed `{argument.name}` by keyword")
        given = [each for each in made.arguments if each.name not in made.intercepted]
        for argument in given:
            self._change(argument, change, beside=given)
        if change.notice:
            source.notice(change.notice)
        for name, members in change.nested.items():
            self._nest(made, name, [each for each in given if each.name in members])

    def change_default_args(self, change: SignatureChange) -> None:
        wanted = {name for made, _ in self.made if made.is_task for name in made.intercepted}
        for entries in default_args_in(self._source):
            for entry in entries:
                if entry.name not in wanted:
                    self._change(entry, change, beside=entries.found)

    def inherit(self, made: Construction, change: SignatureChange, covered: list[Construction]) -> None:
        """What a task got from `default_args`, or from a default of its legacy class."""
        dicts = made.default_args()
        for old in sorted((change.old_arguments | change.values.keys()) - made.intercepted):
            entries = {entry.node: entry for each in dicts if (entry := each.get(old))}
            if (
                entries
                and self._are_only_takers(covered)
                and all(is_own(self._source, each) for each in entries.values())
                and old not in chain(*change.nested.values())
            ):
                for entry in entries.values():
                    self._change(entry, change, beside=[*chain(*dicts)])
            elif (
                entries
                and not made.arguments.get(old, change.renamed.get(old, old))
                and old not in change.dropped
            ):
                self._pass_on(made, change, list(entries.values()))
        for name, value in change.defaults.items():
            spellings = [name, *(old for old, new in self._renames(made) if new == name)]
            if made.is_direct and not any(each.get(*spellings) for each in (made.arguments, *dicts)):
                self._spell_out(
                    made, name, value, is_sure=all(each.complete for each in (made.arguments, *dicts))
                )

    def _renames(self, made: Construction) -> Iterator[tuple[str, str]]:
        names = next(names for each, names in self.made if each is made)
        for change in signature_changes(self._source.mandate.skill.tables):
            yield from change.renamed.items() if change.covers(made, names) else ()

    def _are_only_takers(self, covered: list[Construction]) -> bool:
        """Whether no other task of the file could read the old key of `default_args`, or the new one."""
        moves, kinds = moves_for(self._source), {name for made in covered for name in made.classes}
        others = [made for made, _ in self.made if made.is_task and made not in covered]
        plain = ("airflow.providers.standard.", "airflow.PythonOperator")
        return len(kinds) == 1 and all(
            made.classes
            and not made.intercepted
            and all(moves.current(name).startswith(plain) for name in made.classes)
            for made in others
        )

    def _change(self, argument: Argument, change: SignatureChange, beside: list[Argument]) -> None:
        source, old = self._source, argument.name
        if argument.node in self._done or not is_own(source, argument):
            return
        new = change.renamed.get(old)
        rivals = [
            each for each in beside if each.name != old and new == (self._done.get(each.node) or each.name)
        ]
        if rivals and not all(each.value.deep_equals(argument.value) for each in rivals):
            return  # Two values for one argument: it is reported as lost.
        if rivals or old in change.dropped:
            source.remove(argument.node)
            source.describe(f"Removed `{old}`")
        elif (converted := self._converted(argument, change)) or old in change.renamed:
            if converted:
                source.replace(argument.value, converted, old=argument.value)
            if old in change.renamed:
                rename_argument(source, argument, change.renamed[old])
            source.describe(
                f"`{old}` is now `{change.renamed[old]}`"
                if old in change.renamed
                else f"Gave `{old}` its new value"
            )
        else:
            return
        self._done[argument.node] = new or old

    def _converted(self, argument: Argument, change: SignatureChange) -> str | None:
        """The new value as code, in which `old` stands for the old one."""
        source, values = self._source, change.values.get(argument.name, {})
        if (literal := _literal(argument.value)) is not None:
            return source.quoted(values[literal]) if literal in values else None
        constant = _literal(argument.module.value_of(argument.value).node)
        if True in values and (isinstance(constant, bool) or argument.name in change.renamed):
            return f"{source.quoted(values[True])} if old else {source.quoted(values[False])}"
        return source.quoted(values[constant]) if constant in values else None

    def _pass_on(self, made: Construction, change: SignatureChange, entries: list[Argument]) -> None:
        """The dict serves others too, so it stays as it is, and the task gets the value itself."""
        source, entry = self._source, entries[0]
        new, converted = change.renamed.get(entry.name), self._converted(entry, change)
        if not new and not converted and entry.name in change.values:
            return
        value = self._visible_value(entry)
        if len(entries) > 1 or not (new or converted) or not value:
            source.leftover(
                made.call,
                f"This task took `{entry.name}` from `default_args`, where it is now ignored.",
                f"Pass the value to the task as `{new}`."
                if new
                else "Pass the value to the task in the new class's way.",
            )
            return
        self._add(made, new or entry.name, converted or "old", old=value)
        source.describe(f"Passed `{entry.name}` of `default_args` as `{new or entry.name}`")

    def _visible_value(self, entry: Argument) -> cst.CSTNode | None:
        """The entry's value in a form that means the same anywhere in this file."""
        source = self._source
        is_global = is_own(source, entry) and source.scopes.scope_of(entry.node) is source.tree.module
        if is_global and dotted(entry.value):
            return entry.value.deep_clone()
        value = entry.module.value_of(entry.value).node
        is_constant = (
            isinstance(value, cst.SimpleString | cst.Integer | cst.Float) or dotted(value) in BOOLEANS
        )
        return value.deep_clone() if is_constant else None

    def _spell_out(self, made: Construction, name: str, value: object, is_sure: bool) -> None:
        self._add(made, name, self._code(value))
        self._source.describe(f"Spelled out the legacy default `{name}={value!r}`")
        if not is_sure:
            self._source.notice(
                f"`{name}={value!r}` was the legacy default. If `default_args` or `**` arguments that "
                f"{self._source.path} does not show set another value, pass that one instead."
            )

    def _add(self, made: Construction, name: str, code: str, **parts: cst.CSTNode) -> None:
        if (made.call, name) not in self._added:
            self._added.add((made.call, name))
            self._source.add_argument(made.call, name, expression(code, **parts))

    def _nest(self, made: Construction, name: str, members: list[Argument]) -> None:
        source = self._source
        if (
            not members
            or made.arguments.get(name)
            or any(each.node not in made.call.args for each in members)
        ):
            return  # What cannot be moved is reported as a lost argument.
        entries = ", ".join(f"{source.quoted(each.name)}: {each.name}" for each in members)
        parts: dict[str, cst.CSTNode] = {each.name: each.value for each in members}
        source.add_argument(made.call, name, expression(f"{{{entries}}}", **parts), after=members[0].node)
        for member in members:
            source.remove(member.node)
            source.describe(f"Moved `{member.name}` into `{name}`")

    def _code(self, value: object) -> str:
        return self._source.quoted(value) if isinstance(value, str) else repr(value)


def _literal(node: cst.CSTNode) -> bool | str | None:
    return BOOLEANS.get(node.value) if isinstance(node, cst.Name) else string_value(node)
