"""The conf keys and params that a task's code and templates have branches for."""

from __future__ import annotations

import ast
import contextlib
import functools
import inspect
import re
from typing import Any, Iterable, Iterator

from harness.probe.values import map_text, plain
from harness.probe.world import switches, uses
from harness.probe.world.choices import choices
from harness.probe.world.placeholders import Placeholders, as_chosen
from harness.probe.world.project import Project

CONF, PARAM, VARIABLE = "the conf key ", "the param ", "the Variable "
HOLDERS = {"conf": CONF, "params": PARAM}
JINJA_EXPRESSION = re.compile(r"{%-?\s*(?:el)?if\s(.*?)-?%}|{{-?(.*?)-?}}", re.DOTALL)


def offer_others(task: Any, context: Any, project: Project, placeholders: Placeholders) -> None:
    """Call before the task is rendered."""
    trees = (*_function_trees(task, project), *_template_trees(task))
    current = {
        CONF: context["dag_run"].conf or {},
        PARAM: context["params"],
        VARIABLE: placeholders.variables,
    }
    # Nobody gives a conf to a run that the scheduler starts.
    is_started_by_hand = not str(context["run_id"]).startswith(("scheduled__", "dataset_", "asset_"))
    for (kind, key), tests in _tests_by_setting(trees).items():
        is_there = key in current[kind]
        is_open = kind == VARIABLE or (is_started_by_hand and (kind == CONF or is_there))
        if is_open:
            value = current[kind][key] if is_there else None
            setting = switches.Setting(value, is_there or kind == VARIABLE, is_there, may_be_missing=False)
            for other in switches.other_values(key, setting, tests):
                choices.offer(kind + key, other)


@contextlib.contextmanager
def as_overruled(context: Any) -> Iterator[None]:
    """With the conf and the params of the second pass at hand."""
    conf, params = _overruled(CONF), _overruled(PARAM)
    if not conf and not params:
        yield
        return
    run = context["dag_run"]
    before = run.conf
    # Params follow the conf, as in a real run. Past the attribute, so that the ORM stores nothing.
    vars(run)["conf"] = {
        key: value for key, value in {**(before or {}), **conf, **params}.items() if value is not None
    }
    context["params"] = {**context["params"], **conf, **params}
    try:
        yield
    finally:
        vars(run)["conf"] = before


def _overruled(kind: str) -> dict[str, Any]:
    chosen = choices.overruled.items()
    return {name[len(kind) :]: as_chosen(value) for name, value in chosen if name.startswith(kind)}


@functools.lru_cache(maxsize=None)
def _tests_by_setting(trees: tuple[ast.AST, ...]) -> dict[tuple[str, str], switches.Tests]:
    nodes = [node for tree in trees for node in ast.walk(tree)]
    flows = {
        kind: switches.ValueFlow(nodes, functools.partial(_is_holder, name)) for name, kind in HOLDERS.items()
    }
    reads: dict[tuple[str, str], set[ast.AST]] = {}
    for node in nodes:
        holder, key = _holder_and_key(node)
        if holder is not None and isinstance(key, str):
            kinds = [kind for kind, flow in flows.items() if flow.holds(holder)]
            if uses.last_name(holder) == "value" and uses.last_name(getattr(holder, "value", None)) == "var":
                kinds = [VARIABLE]
            for kind in kinds:
                reads.setdefault((kind, key), set()).add(node)
    return {setting: switches.tests_in(trees, found.__contains__) for setting, found in reads.items()}


def _is_holder(name: str, node: ast.AST) -> bool:
    return name in (uses.last_name(node), switches.lookup(node)[1])


def _holder_and_key(node: ast.AST) -> tuple[ast.AST | None, Any]:
    """For `a[key]`, `a.get(key)`, `key in a`, and Jinja's `a.key`."""
    if isinstance(node, ast.Attribute):
        return (None, None) if hasattr(dict, node.attr) else (node.value, node.attr)
    if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
        return node.comparators[0], switches.literal(node.left)
    owner, key = switches.lookup(node)
    if isinstance(node, ast.Call):
        return (getattr(owner, "value", None), key) if uses.last_name(owner) == "get" else (None, None)
    return owner, key


def _function_trees(task: Any, project: Project) -> Iterator[ast.AST]:
    """Of the task's own functions, and of those that they name."""
    methods = [member for kind in type(task).__mro__ for member in vars(kind).values()]
    pending = [*vars(task).values(), *methods]
    seen = set()
    while pending:
        function = pending.pop()
        if not inspect.isfunction(function) or function in seen:
            continue
        seen.add(function)
        pending.append(getattr(function, "__wrapped__", None))
        code = function.__code__
        if project.owns(code.co_filename):
            pending += [function.__globals__.get(name) for name in code.co_names]
            yield from _definitions_at(code.co_filename, code.co_firstlineno)


@functools.lru_cache(maxsize=None)
def _definitions_at(filename: str, line: int) -> list[ast.AST]:
    found: list[ast.AST] = []
    for node in ast.walk(uses.tree_of(filename)):
        if isinstance(node, (*uses.FUNCTIONS, ast.Lambda)):
            openings = [node, *getattr(node, "decorator_list", ())]
            if any(opening.lineno == line for opening in openings):
                found.append(node)
    return found


def _template_trees(task: Any) -> Iterable[ast.AST]:
    trees: list[ast.AST] = []

    def read(text: str) -> str:
        trees.extend(_jinja_as_python(text))
        return text

    map_text(plain([getattr(task, name, None) for name in task.template_fields]), read)
    return trees


@functools.lru_cache(maxsize=None)
def _jinja_as_python(text: str) -> list[ast.AST]:
    """Most of Jinja's expressions are Python too."""
    trees: list[ast.AST] = []
    for condition, expression in JINJA_EXPRESSION.findall(text):
        with contextlib.suppress(SyntaxError, ValueError):
            trees.append(ast.parse(f"if ({condition}): pass" if condition else f"({expression})"))
    return trees
