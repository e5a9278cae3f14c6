"""Reads the states of a run's tasks through the SDK, where the code asks a task instance for nothing else."""

import libcst as cst

from harness.rules.arguments import arguments_of
from harness.rules.context.flow import Flow
from harness.rules.context.python import put
from harness.rules.registry import python_fixer
from harness.rules.source import Source
from harness.rules.tree import dotted
from harness.rules.values import method_name

KNOWN = ("task_id", "state")


@python_fixer(trigger="get_task_instance")
def use_task_states(source: Source) -> None:
    flow = Flow(source)
    for call in source.tree.find(cst.Call):
        method = method_name(call)
        if method not in ("get_task_instances", "get_task_instance"):
            continue
        if flow.role_of(cst.ensure_type(call.func, cst.Attribute).value) != "dag_run":
            continue
        is_list = method == "get_task_instances"
        name = "state" if is_list else "task_id"
        arguments = arguments_of(source, call, [name])
        given = arguments.get(name)
        if len(call.args) > bool(given) or not _reads_only_states(source, call, is_list):
            continue  # The rule `context-in-python` reports it.
        ti = flow.key_code("ti", call)
        if is_list:
            code = f"task_states({ti}{', _given_' if given else ''})"
        else:
            code = f"next(each for each in task_states({ti}) if each.task_id == _given_)"
        put(source, call, code, **({"_given_": given.value} if given else {}))
        source.describe(f"Replaced `dag_run.{method}`")
        source.claim("In the runs that QA compared, these tasks give the same results as before.")


def _reads_only_states(source: Source, value: cst.CSTNode, is_list: bool) -> bool:
    parent = source.tree.parent(value)
    match parent:
        case cst.Attribute():
            return not is_list and parent.attr.value in KNOWN
        case cst.Assign(targets=[cst.AssignTarget(target=cst.Name() as name)]):
            return all(_reads_only_states(source, use, is_list) for use in _uses(source, name))
        case cst.For(target=cst.Name() as name) | cst.CompFor(target=cst.Name() as name):
            return all(_reads_only_states(source, use, False) for use in _uses(source, name))
        case cst.ListComp():
            return _reads_only_states(source, parent, True)
        case cst.Arg():
            return dotted(getattr(source.tree.parent(parent), "func", None)) in ("len", "bool")
    return isinstance(parent, cst.If | cst.UnaryOperation)


def _uses(source: Source, bound: cst.Name) -> list[cst.Name]:
    scope = source.scopes.lookup(bound.value, bound)
    named = (each for each in source.tree.find(cst.Name) if each.value == bound.value)
    return [
        each
        for each in named
        if source.scopes.is_read(each) and source.scopes.lookup(each.value, each) == scope
    ]
