"""Finds the arguments that an operator stores and, on this Airflow, never looks at again."""

from __future__ import annotations

import ast
import functools
import sys
from collections import Counter
from pathlib import Path
from typing import Any, Iterable, Iterator


def unread(task: Any, kind: type, base: type, names: Iterable[str]) -> list[str]:
    """`kind` is the task's operator, and `base` the class of all operators."""
    stored: set[str] = set()
    read: set[str] = set()
    for owner in kind.__mro__:
        if not issubclass(base, owner):
            stored_here, read_here = _uses(owner)
            stored |= stored_here
            read |= read_here
    if stored - read and getattr(task, "inherits_from_empty_operator", False):
        # It has no work of its own. If its arguments do anything, it is through the DAG, as when that clears.
        dag_class = next(each for each in type(task.dag).__mro__ if each.__module__.startswith("airflow."))
        read |= _uses(dag_class)[1]
    return sorted((stored - read).intersection(names))


@functools.lru_cache(maxsize=None)
def _uses(kind: type) -> tuple[set[str], set[str]]:
    """The names that the class keeps with `self.name = name`, and those that it uses in any other way."""
    module = sys.modules.get(kind.__module__)
    definition = _classes_in(getattr(module, "__file__", None)).get(kind.__name__)
    stores: Counter[str] = Counter()
    loads: Counter[str] = Counter()
    for node in _live_nodes(definition, vars(module)) if definition else ():
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Name):
            stores[node.value.id] += getattr(node.targets[0], "attr", None) == node.value.id
        elif isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Load):
            loads[node.id if isinstance(node, ast.Name) else node.attr] += 1
    return set(+stores), set(loads - stores)


@functools.lru_cache(maxsize=None)
def _classes_in(file: str | None) -> dict[str, ast.ClassDef]:
    if not file or not file.endswith(".py") or not Path(file).is_file():
        return {}
    return {
        node.name: node for node in ast.parse(Path(file).read_bytes()).body if isinstance(node, ast.ClassDef)
    }


def _live_nodes(node: ast.AST, constants: dict[str, Any]) -> Iterator[ast.AST]:
    """Providers serve several Airflows, behind flags such as `AIRFLOW_V_3_0_PLUS`. One side never runs."""
    yield node
    children: Iterable[ast.AST] = ast.iter_child_nodes(node)
    if isinstance(node, ast.If):
        holds = _constant(node.test, constants)
        if holds is not None:
            children = node.body if holds else node.orelse
    for child in children:
        yield from _live_nodes(child, constants)


def _constant(test: ast.expr, constants: dict[str, Any]) -> bool | None:
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        inner = _constant(test.operand, constants)
        return None if inner is None else not inner
    value = constants.get(test.id) if isinstance(test, ast.Name) and test.id.isupper() else None
    return value if isinstance(value, bool) else None
