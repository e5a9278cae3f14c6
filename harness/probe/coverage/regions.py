"""Names the pieces of a Python file that run or do not run. The probe and the harness both count this way."""

from __future__ import annotations

import ast
from collections import Counter
from typing import Iterator

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
BLOCKS = ("body", "handlers", "cases", "orelse", "finalbody")


class Regions:
    """A name rests on a line and not on a column, which Python's versions count in different ways."""

    def __init__(self, tree: ast.AST) -> None:
        self.of: dict[ast.AST, str] = {}
        """For each statement, `except` and `case`, and each expression that its statement may pass over."""
        self.call_of: dict[ast.AST, str] = {}
        """For each function. To define one proves nothing about its parameters."""
        self._taken: Counter[str] = Counter()
        self._visit(tree)

    def _visit(self, owner: ast.AST) -> None:
        for _, statement in statements_in(owner):
            line = first_line(statement)
            self.of[statement] = self._name("s", line)
            if isinstance(statement, FUNCTIONS):
                self.call_of[statement] = self._name("c", first_line(statement.body[0]))
            for part in header_of(statement):
                for expression in _optional_expressions(part):
                    self.of[expression] = self._name("e", line)
            self._visit(statement)

    def _name(self, kind: str, line: int) -> str:
        stem = f"{kind}{line}"
        self._taken[stem] += 1
        return f"{stem}.{self._taken[stem]}"


def statements_in(owner: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    """Each after the name of its block."""
    for block in BLOCKS:
        for statement in getattr(owner, block, ()):
            yield block, statement


def header_of(statement: ast.AST) -> Iterator[ast.AST]:
    """Its parts, without the statements that it holds."""
    for name, value in ast.iter_fields(statement):
        if name not in BLOCKS:
            parts = value if isinstance(value, list) else [value]
            yield from (part for part in parts if isinstance(part, ast.AST))


def first_line(statement: ast.AST) -> int:
    decorators = getattr(statement, "decorator_list", None)
    opening = decorators[0] if decorators else getattr(statement, "pattern", statement)
    return int(getattr(opening, "lineno"))  # noqa: B009 (not every kind of node has one)


def _optional_expressions(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.Lambda):
        yield node.body
    elif isinstance(node, ast.IfExp):
        yield from (node.body, node.orelse)
    elif isinstance(node, ast.BoolOp):
        yield from node.values[1:]
    elif isinstance(node, ast.DictComp):
        yield from (node.key, node.value)
    elif isinstance(node, (ast.ListComp, ast.SetComp, ast.GeneratorExp)):
        yield node.elt
    elif isinstance(node, ast.comprehension):
        yield from node.ifs
    for child in ast.iter_child_nodes(node):
        yield from _optional_expressions(child)
