"""The tasks that a unit's Python code creates, as far as it shows them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import libcst as cst

from harness.rules.context.callables import task_decorator, uses_of
from harness.rules.cst.arguments import arguments_of
from harness.rules.cst.names import Module
from harness.rules.cst.values import mentions_of, method_name, modules_with, sole_string
from harness.rules.document import Document


class DeclaredTask(NamedTuple):
    name: str | None
    """Its id without that of any group."""
    may_be_grouped: bool
    is_mapped: bool
    function: cst.CSTNode | None


def tasks_in(document: Document) -> list[DeclaredTask]:
    modules = modules_with(document.job.files, "task")
    return [task for module in modules for task in (*_operators(module), *_decorated(module))]


def _operators(module: Module) -> Iterator[DeclaredTask]:
    for call in module.tree.find(cst.Call):
        arguments = arguments_of(module, call)
        is_decorator = isinstance(module.tree.parent(call), cst.Decorator) or method_name(call) == "override"
        given = arguments.get("task_id")
        if given and not is_decorator:
            runs = arguments.get("python_callable")
            function = runs.module.value_of(runs.value).node if runs else None
            name = sole_string(given.module, given.value)
            is_mapped = method_name(call) == "partial" or _is_in_mapped_group(module, call)
            yield DeclaredTask(name, _may_be_grouped(module), is_mapped, function)


def _decorated(module: Module) -> Iterator[DeclaredTask]:
    for function in module.tree.find(cst.FunctionDef):
        if not (decorator := task_decorator(module, function)):
            continue
        for call in filter(None, (use.call for use in uses_of(module, function))):
            links = [
                each
                for each in module.tree.find(cst.Call)
                if each is decorator or call in module.tree.ancestors(each)
            ]
            task_ids = [arguments_of(module, link).get("task_id") for link in links]
            named = [each for each in task_ids if each]
            name = sole_string(module, named[-1].value) if named else function.name.value
            is_mapped = (method_name(call) or "").startswith("expand") or _is_in_mapped_group(module, call)
            yield DeclaredTask(name, _may_be_grouped(module), is_mapped, function)


def _is_in_mapped_group(module: Module, call: cst.Call) -> bool:
    groups = (each for each in module.tree.ancestors(call) if isinstance(each, cst.FunctionDef))
    uses = (module.tree.statement_of(use) for group in groups for use in mentions_of(module, group))
    return any(".expand" in module.tree.code(use) for use in uses)


def _may_be_grouped(module: Module) -> bool:
    return bool(re.search("TaskGroup|task_group", module.files[module.path]))
