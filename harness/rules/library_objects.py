"""Which object of a library an expression holds, such as an engine, as far as the code shows."""

from collections.abc import Iterator
from typing import NamedTuple

import libcst as cst

from harness.rules.cst.names import Definition, Module, is_named
from harness.rules.cst.scopes import Binding
from harness.rules.cst.values import passed_to
from harness.rules.source import Source


class LibraryObject(NamedTuple):
    kind: str
    made_at: cst.CSTNode
    path: str


class LibraryObjects:
    """The skill's table `library_objects` names the kinds."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._made_by: dict[str, list[str]] = source.table("library_objects")["made_by"]
        self._members: dict[str, dict[str, str]] = source.table("library_objects")["members"]
        self._known: dict[cst.CSTNode, set[LibraryObject]] = {}

    def held_by(self, node: cst.CSTNode, *kinds: str) -> set[LibraryObject]:
        return {each for each in self._held(self._source, node) if each.kind in kinds}

    def calls_of(self, method: str, *kinds: str) -> Iterator[tuple[cst.Call, cst.Attribute]]:
        """Each `receiver.method(...)` on one of these kinds, with its `receiver.method`."""
        for call in self._source.tree.find(cst.Call):
            callee = call.func
            if isinstance(callee, cst.Attribute) and callee.attr.value == method:
                yield from [(call, callee)] if self.held_by(callee.value, *kinds) else []

    def _held(self, module: Module, node: cst.CSTNode) -> set[LibraryObject]:
        if node not in self._known:
            self._known[node] = set()  # For a value that is made from itself.
            found = {LibraryObject(kind, node, module.path) for kind in self._kinds_made(module, node)}
            self._known[node] = found.union(*(self._held(*source) for source in _sources(module, node)))
        return self._known[node]

    def _kinds_made(self, module: Module, node: cst.CSTNode) -> set[str]:
        match node:
            case cst.Call(func=callee):
                name = module.name_of(callee)
                kinds = {kind for kind, makers in self._made_by.items() if is_named(name, *makers)}
                if isinstance(callee, cst.Attribute):
                    return kinds | self._member(module, callee.value, callee.attr.value)
                return kinds | self._member(module, callee, "()")
            case cst.Subscript():
                return self._member(module, node.value, "[]")
            case cst.For() | cst.CompFor():
                return self._member(module, node.iter, "for")
        return set()

    def _member(self, module: Module, owner: cst.CSTNode, member: str) -> set[str]:
        if not any(member in members for members in self._members.values()):
            return set()
        kinds = ["*", *(each.kind for each in self._held(module, owner))]
        return {self._members[kind][member] for kind in kinds if member in self._members.get(kind, ())}


def _sources(module: Module, node: cst.CSTNode) -> list[Definition]:
    """The expressions that hand their value on to this one."""
    match node:
        case cst.Name() | cst.Attribute() if (
            definition := module.definition(node)
        ) and definition.module is not module:
            return [definition]
        case cst.Name():
            bound = (_bound_to(module, binding) for binding in module.scopes.reaching(node))
            return [Definition(module, value) for values in bound for value in values]
        case cst.Attribute(value=cst.Name("self")):
            assignments = module.tree.find(cst.Assign)
            return [
                Definition(module, each.value)
                for each in assignments
                if each.targets[0].target.deep_equals(node)
            ]
        case cst.Call(args=[only]) if module.refers_to(node.func, "contextlib.closing"):
            return [Definition(module, only.value)]
        case cst.Call():
            return _returned_by(module, node.func)
        case cst.IfExp():
            return [Definition(module, node.body), Definition(module, node.orelse)]
    return []


def _bound_to(module: Module, binding: Binding) -> list[cst.CSTNode]:
    owner = binding.owner
    if isinstance(owner, cst.Param):
        return [*passed_to(module, owner)]
    if isinstance(owner, cst.For | cst.CompFor) and owner.target is binding.node:
        return [owner]
    return [binding.value] if binding.value else []


def _returned_by(module: Module, callee: cst.BaseExpression) -> list[Definition]:
    home, function = module.value_of(callee)
    match callee:
        case cst.Attribute(value=cst.Name("self"), attr=cst.Name(name)):
            function = next(
                (each for each in home.tree.find(cst.FunctionDef) if each.name.value == name), callee
            )
    if not isinstance(function, cst.FunctionDef):
        return []
    exits = [each for each in home.tree.find(cst.Return, cst.Yield) if home.scopes.scope_of(each) is function]
    return [Definition(home, each.value) for each in exits if each.value]  # type: ignore[attr-defined]


def report_removed(source: Source, at: cst.CSTNode, message: str, proposal: str) -> None:
    """For NumPy and pandas, which stay as they are if the project pins them and the pins fit."""
    if source.spec.pins_numpy_1:
        source.notice(
            f"{message} If QA says that the library moves, change line {source.tree.line_of(at)}. {proposal}"
        )
    else:
        source.leftover(at, message, proposal)
