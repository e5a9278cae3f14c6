"""Makes the edits that an entry of the `arguments` table asks for, each at most once."""

from collections.abc import Iterable

import libcst as cst

from harness.rules.cst.arguments import Argument
from harness.rules.cst.tree import string_value
from harness.rules.own_arguments import is_own, rename_argument
from harness.rules.signatures import SignatureChange
from harness.rules.source import Source, expression

BOOLEANS = {"True": True, "False": False}


class ArgumentEditor:
    def __init__(self, source: Source) -> None:
        self.source = source
        self._new_names: dict[cst.CSTNode, str] = {}
        self._added: set[tuple[cst.Call, str]] = set()

    def change(self, argument: Argument, change: SignatureChange, beside: Iterable[Argument]) -> None:
        """Rename, convert or drop one argument. `beside` are those that reach the same call."""
        source, old, new = self.source, argument.name, change.renamed.get(argument.name)
        if argument.node in self._new_names or not is_own(source, argument):
            return
        rivals = [each.value for each in beside if self._new_names.get(each.node, each.name) == new]
        if not all(rival.deep_equals(argument.value) for rival in rivals):
            return  # Two values for one argument. The old one is reported as lost.
        converted = self.converted(argument, change)
        if rivals or old in change.dropped:
            source.remove(argument.node)
            source.describe(f"Removed `{old}`")
        elif new or converted:
            if converted:
                source.replace(argument.value, converted, old=argument.value)
            if new:
                rename_argument(source, argument, new)
            source.describe(f"`{old}` is now `{new}`" if new else f"Gave `{old}` its new value")
        else:
            return
        self._new_names[argument.node] = new or old

    def converted(self, argument: Argument, change: SignatureChange) -> str | None:
        """The new value as code, in which `old` stands for the old one."""
        values = {old: self.code(new) for old, new in change.values.get(argument.name, {}).items()}
        if (literal := _literal(argument.value)) is not None:
            return values.get(literal)
        constant = _literal(argument.module.value_of(argument.value).node)
        if True in values and (isinstance(constant, bool) or argument.name in change.renamed):
            return f"{values[True]} if old else {values[False]}"
        return None if constant is None else values.get(constant)

    def add(self, call: cst.Call, name: str, value: cst.BaseExpression | str) -> None:
        if (call, name) not in self._added:
            self._added.add((call, name))
            self.source.add_argument(call, name, value)

    def nest(self, call: cst.Call, name: str, members: list[Argument]) -> None:
        source = self.source
        entries = ", ".join(f"{source.quoted(each.name)}: {each.name}" for each in members)
        parts: dict[str, cst.CSTNode] = {each.name: each.value for each in members}
        source.add_argument(call, name, expression(f"{{{entries}}}", **parts), after=members[0].node)
        for member in members:
            source.remove(member.node)
            source.describe(f"Moved `{member.name}` into `{name}`")

    def code(self, value: object) -> str:
        return self.source.quoted(value) if isinstance(value, str) else repr(value)


def _literal(node: cst.CSTNode) -> bool | str | None:
    return BOOLEANS.get(node.value) if isinstance(node, cst.Name) else string_value(node)
