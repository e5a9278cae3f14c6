"""Where each name is bound. LibCST's own scope analysis costs ten times as much, after every change."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import libcst as cst

from harness.rules.tree import Tree, dotted

COMPREHENSIONS = (cst.ListComp, cst.SetComp, cst.DictComp, cst.GeneratorExp)


class Binding(NamedTuple):
    name: str
    node: cst.CSTNode
    """The `Name` that is bound, or the `ImportAlias`."""
    owner: cst.CSTNode
    """The import, assignment, `def`, `class`, `Param`, `WithItem`, loop or handler that binds it."""
    imported: str | None = None
    """For an import, the dotted name. A relative one keeps its leading dots."""
    value: cst.BaseExpression | None = None
    """For `name = value` and `with value as name`."""


class Scopes:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._tables: dict[cst.CSTNode, dict[str, list[Binding]]] = defaultdict(dict)
        self._globals = {
            (self.scope_of(statement), item.name.value)
            for statement in tree.find(cst.Global)
            for item in statement.names
        }
        self.all = sorted(_bindings(tree), key=lambda binding: tree.order[binding.node])
        self._bound = {binding.node for binding in self.all}
        for binding in self.all:
            scope = self.scope_of(binding.node)
            scope = tree.module if (scope, binding.name) in self._globals else scope
            self._tables[scope].setdefault(binding.name, []).append(binding)
        self.star_imports = [
            module_of(each) for each in tree.find(cst.ImportFrom) if isinstance(each.names, cst.ImportStar)
        ]

    def scope_of(self, node: cst.CSTNode) -> cst.CSTNode:
        """The module, function, lambda, class or comprehension in which a node is evaluated or bound."""
        parent = self._tree.parent(node)
        is_parameter = isinstance(parent, cst.Param) and parent.name is node
        for outer in self._tree.ancestors(node):
            if isinstance(outer, COMPREHENSIONS):
                return outer
            if isinstance(outer, cst.FunctionDef | cst.Lambda | cst.ClassDef) and (
                is_parameter or node is outer.body
            ):
                return outer
            node = outer
        return self._tree.module

    def lookup(self, name: str, at: cst.CSTNode) -> list[Binding]:
        """Every binding of `name` in the nearest scope that has one, as seen from `at`."""
        innermost = scope = self.scope_of(at)
        while scope is not self._tree.module:
            visible = scope is innermost or not isinstance(scope, cst.ClassDef)
            if visible and name in self._tables[scope]:
                return self._tables[scope][name]
            scope = self.scope_of(scope)
        return self._tables[scope].get(name, [])

    def reaching(self, use: cst.Name) -> list[Binding]:
        """The bindings that can be in force at a use: not those that a later one surely replaced."""
        found = self.lookup(use.value, use)
        scope = self.scope_of(use)
        if len(found) < 2 or self.scope_of(found[0].node) is not scope:
            return found
        around = set(self._tree.ancestors(use))
        earlier = [
            each
            for each in found
            if self._tree.order[each.node] < self._tree.order[use]
            and (each.owner not in around or isinstance(each.owner, cst.For | cst.ExceptHandler))
        ]
        for index in reversed(range(len(earlier))):
            if self._tree.parent(self._tree.statement_of(earlier[index].owner)) in around:
                return earlier[index:]
        return earlier or found

    def uses(self, binding: Binding) -> list[cst.Name]:
        named = (name for name in self._tree.find(cst.Name) if name.value == binding.name)
        return [name for name in named if self.is_read(name) and binding in self.reaching(name)]

    def is_read(self, name: cst.Name) -> bool:
        """Whether a name is a variable being read, and not a keyword, attribute, target or import."""
        parent = self._tree.parent(name)
        if isinstance(parent, cst.Attribute) and parent.attr is name:
            return False
        if isinstance(parent, cst.Arg) and parent.keyword is name:
            return False
        if isinstance(parent, cst.AugAssign):
            return True
        return name not in self._bound and not self._tree.enclosing(name, cst.Import, cst.ImportFrom)


def module_of(statement: cst.ImportFrom) -> str:
    return "." * len(statement.relative) + (dotted(statement.module) or "")


def joined(module: str, name: str) -> str:
    return f"{module}{name}" if module.endswith(".") else f"{module}.{name}"


def _bindings(tree: Tree) -> Iterator[Binding]:
    for alias in tree.find(cst.ImportAlias):
        statement, name = tree.parent(alias), alias.evaluated_name
        if isinstance(statement, cst.ImportFrom):
            yield Binding(alias.evaluated_alias or name, alias, statement, joined(module_of(statement), name))
        else:
            name = name if alias.asname else name.partition(".")[0]
            yield Binding(alias.evaluated_alias or name, alias, statement, name)
    for node in tree.order:
        if type(node) in BINDERS:
            for target, value in _targets(node):
                yield from _unpacked(target, node, value)


BINDERS = frozenset(
    {cst.Assign, cst.AnnAssign, cst.NamedExpr, cst.AugAssign, cst.For, cst.CompFor}
    | {cst.FunctionDef, cst.ClassDef, cst.Param, cst.WithItem, cst.ExceptHandler}
)


def _targets(node: cst.CSTNode) -> list[tuple[cst.CSTNode, cst.BaseExpression | None]]:
    match node:
        case cst.Assign():
            return [(each.target, node.value) for each in node.targets]
        case cst.AnnAssign() | cst.NamedExpr():
            return [(node.target, node.value)]
        case cst.AugAssign() | cst.For() | cst.CompFor():
            return [(node.target, None)]
        case cst.FunctionDef() | cst.ClassDef() | cst.Param():
            return [(node.name, None)]
        case cst.WithItem(asname=cst.AsName(name=target)):
            return [(target, node.item)]
        case cst.ExceptHandler(name=cst.AsName(name=target)):
            return [(target, None)]
    return []


def _unpacked(target: cst.CSTNode, owner: cst.CSTNode, value: cst.BaseExpression | None) -> Iterator[Binding]:
    if isinstance(target, cst.Name):
        yield Binding(target.value, target, owner, value=value)
    elif isinstance(target, cst.Tuple | cst.List):
        for element in target.elements:
            yield from _unpacked(element.value, owner, None)
