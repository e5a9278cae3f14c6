"""Adds imports where a colleague would put them."""

import sys
from typing import NamedTuple

import libcst as cst

from harness.rules.cst.layout import Items
from harness.rules.cst.names import Module
from harness.rules.cst.rewriting import Rewrite
from harness.rules.cst.scopes import module_of
from harness.rules.cst.tree import string_value

Line = cst.SimpleStatementLine


class NewImport(NamedTuple):
    """`from origin import name as alias`, or with no origin, `import name`."""

    origin: str
    name: str
    alias: str


def spelling(module: Module, name: str, at: cst.CSTNode) -> str | None:
    """How the file can already write a dotted name at this place."""
    tree, scopes = module.tree, module.scopes
    for binding in sorted(scopes.all, key=lambda each: -len(each.imported or "")):
        if not binding.imported or not f"{name}.".startswith(f"{binding.imported}."):
            continue
        rest = name.removeprefix(binding.imported)
        # `import airflow` does not import its subpackages.
        if rest and binding.imported.startswith("airflow"):
            continue
        in_force = all(each.imported == binding.imported for each in scopes.lookup(binding.name, at))
        block = tree.parent(tree.statement_of(binding.owner))
        is_early = tree.order[binding.node] < tree.order[at] and block in tree.ancestors(at)
        if in_force and is_early:
            return binding.name + rest
    return None


def local_import_of(module: Module, node: cst.CSTNode) -> cst.CSTNode | None:
    """The import inside a function on which an expression rests. Such a function may be run on its own."""
    while isinstance(node, cst.Call | cst.Attribute):
        node = node.func if isinstance(node, cst.Call) else node.value
    bindings = module.scopes.reaching(node) if isinstance(node, cst.Name) else []
    for binding in bindings:
        if binding.imported and module.tree.enclosing(binding.owner, cst.FunctionDef):
            return module.tree.statement_of(binding.owner)
    return None


def add_import(module: Module, rewrite: Rewrite, new_import: NewImport, at: cst.CSTNode) -> None:
    origin, name, alias = new_import
    clause = name if alias == name else f"{name} as {alias}"
    new = cst.parse_statement(f"from {origin} import {clause}" if origin else f"import {clause}")
    if local := local_import_of(module, at):
        rewrite.after[local].append(new)
        return
    lines = _leading_imports(module, at)
    for line in lines:
        statement = line.body[0]
        is_listing = isinstance(statement, cst.ImportFrom) and not isinstance(statement.names, cst.ImportStar)
        if is_listing and _origin_of(line) == origin:
            rewrite.updates[statement].append(lambda current: with_name(current, clause))
            return
    _place(module, rewrite, new, origin or name, lines, is_plain=not origin)


def with_name(statement: cst.ImportFrom, clause: str) -> cst.ImportFrom:
    name, _, alias = clause.partition(" as ")
    items = Items(statement)
    if any((item.evaluated_name, item.evaluated_alias or "") == (name, alias) for item in items.items):
        return statement
    later = (index for index, item in enumerate(items.items) if _rank(item.evaluated_name) > _rank(name))
    new = cst.ImportAlias(cst.Name(name), cst.AsName(cst.Name(alias)) if alias else None)
    items.insert(next(later, len(items.items)), new)
    return cst.ensure_type(items.built(), cst.ImportFrom)


def _rank(name: str) -> tuple[bool, bool, str]:
    """Constants, classes, then functions, as isort has it."""
    return not name.isupper(), not name[0].isupper(), name.lower()


def _place(
    module: Module, rewrite: Rewrite, new: cst.CSTNode, origin: str, lines: list[Line], is_plain: bool
) -> None:
    """Among the imports of the same package, or else of the same section, or else between the sections."""
    package, section = origin.partition(".")[0], _section(origin)
    same_package = [line for line in lines if _origin_of(line).partition(".")[0] == package]
    group = same_package or [line for line in lines if _section(_origin_of(line)) == section]
    if group:
        rank = (not is_plain, origin)
        above = [
            line for line in group if (isinstance(line.body[0], cst.ImportFrom), _origin_of(line)) <= rank
        ]
    else:
        above = [line for line in lines if _section(_origin_of(line)) < section]
    first = module.tree.module.body[0]
    if above:
        rewrite.after[above[-1]].append(new)
    elif lines:
        rewrite.before[(group or lines)[0]].append(new)
    elif _is_docstring(first):
        rewrite.after[first].append(new)
    else:
        rewrite.before[first].append(new)


def _leading_imports(module: Module, at: cst.CSTNode) -> list[Line]:
    order = module.tree.order
    return [
        line
        for line in module.tree.module.body
        if isinstance(line, Line) and isinstance(line.body[0], cst.Import | cst.ImportFrom)
        if order[line] < order[at]
    ]


def _origin_of(line: Line) -> str:
    statement = line.body[0]
    if isinstance(statement, cst.ImportFrom):
        return module_of(statement)
    return cst.ensure_type(statement, cst.Import).names[0].evaluated_name


def _section(origin: str) -> int:
    package = origin.partition(".")[0]
    if package == "__future__":
        return 0
    return 1 if package in sys.stdlib_module_names else 2


def _is_docstring(statement: cst.CSTNode) -> bool:
    first = statement.body[0] if isinstance(statement, Line) else None
    return isinstance(first, cst.Expr) and string_value(first.value) is not None
