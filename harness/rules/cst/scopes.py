"""Where each name is bound. LibCST's own scope analysis costs ten times as much, after every change."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

import libcst as cst

from harness.rules.cst.tree import Tree, dotted, walk

COMPREHENSIONS = frozenset({cst.ListComp, cst.SetComp, cst.DictComp, cst.GeneratorExp})
WITH_A_BODY = frozenset({cst.FunctionDef, cst.Lambda, cst.ClassDef})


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
        self._scope_of: dict[cst.CSTNode, cst.CSTNode] = {tree.module: tree.module}
        self._reaching: dict[cst.Name, list[Binding]] = {}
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
        self._in_imports = {node for each in tree.find(cst.Import, cst.ImportFrom) for node in walk(each)}
        self.star_imports = [
            module_of(each) for each in tree.find(cst.ImportFrom) if isinstance(each.names, cst.ImportStar)
        ]

    def scope_of(self, node: cst.CSTNode) -> cst.CSTNode:
        """The module, function, lambda, class or comprehension in which a node is evaluated or bound."""
        passed = []
        while (scope := self._scope_of.get(node) or self._opened_for(node)) is None:
            passed.append(node)
            node = self._tree.parent(node)
        self._scope_of.update(dict.fromkeys(passed, scope))
        return scope

    def _opened_for(self, node: cst.CSTNode) -> cst.CSTNode | None:
        """The scope that begins at this very node. Decorators, defaults and annotations lie outside."""
        parent: Any = self._tree.parent(node)
        if type(parent) is cst.Param and parent.name is node:
            return self._tree.enclosing(node, cst.FunctionDef, cst.Lambda)
        is_body = type(parent) in WITH_A_BODY and parent.body is node
        return parent if is_body or type(parent) in COMPREHENSIONS else None

    @cached_property
    def variables_read(self) -> dict[str, list[cst.Name]]:
        found = defaultdict(list)
        for name in filter(self.is_read, self._tree.find(cst.Name)):
            found[name.value].append(name)
        return dict(found)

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
        if use not in self._reaching:
            self._reaching[use] = self._in_force(use)
        return self._reaching[use]

    def _in_force(self, use: cst.Name) -> list[Binding]:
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
        return [name for name in self.variables_read.get(binding.name, ()) if binding in self.reaching(name)]

    def uses_of_value(self, value: cst.CSTNode) -> list[cst.Name]:
        """The uses of the variables to which an expression is assigned."""
        return [use for binding in self.all if binding.value is value for use in self.uses(binding)]

    def is_read(self, name: cst.Name) -> bool:
        """Whether a name is a variable being read, and not a keyword, attribute, target or import."""
        parent = self._tree.parent(name)
        if isinstance(parent, cst.Attribute) and parent.attr is name:
            return False
        if isinstance(parent, cst.Arg) and parent.keyword is name:
            return False
        if isinstance(parent, cst.AugAssign):
            return True
        return name not in self._bound and name not in self._in_imports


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
    for node in tree.find(*BINDERS):
        for target, value in _targets(node):
            yield from _unpacked(target, node, value)


BINDERS: tuple[type[cst.CSTNode], ...] = (
    *(cst.Assign, cst.AnnAssign, cst.NamedExpr, cst.AugAssign, cst.For, cst.CompFor),
    *(cst.FunctionDef, cst.ClassDef, cst.Param, cst.WithItem, cst.ExceptHandler),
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
        values = value.elements if isinstance(value, cst.Tuple) else ()
        is_paired = len(values) == len(target.elements)
        for index, element in enumerate(target.elements):
            yield from _unpacked(element.value, owner, values[index].value if is_paired else None)
