"""
Reads the states of a run's tasks through the SDK, where the code asks a task instance for nothing else.

https://airflow.apache.org/docs/apache-airflow/stable/release_notes.html#restricted-metadata-database-access
"""

from collections.abc import Iterator

import libcst as cst

from harness.rules.context.flow import ContextFlow
from harness.rules.context.python import put
from harness.rules.cst.arguments import arguments_of
from harness.rules.cst.tree import dotted
from harness.rules.cst.values import method_name
from harness.rules.registry import python_fixer
from harness.rules.source import Source

KNOWN = ("task_id", "state", "current_state")


@python_fixer(trigger="get_task_instance")
def use_task_states(source: Source) -> None:
    flow = ContextFlow(source)
    for call in source.tree.find(cst.Call):
        method = method_name(call)
        if method not in ("get_task_instances", "get_task_instance"):
            continue
        run = cst.ensure_type(call.func, cst.Attribute).value
        is_list = method == "get_task_instances"
        name = "state" if is_list else "task_id"
        given = arguments_of(source, call, [name]).get(name)
        reads = list(_reads(source, call, is_list))
        attributes = [each for each in reads if each and each.attr.value in KNOWN]
        has_other_arguments = len(call.args) > (1 if given else 0)
        reads_more = len(attributes) < len(reads)
        if flow.role_of(run) != "dag_run" or has_other_arguments or reads_more:
            continue  # The rule `context-in-python` reports it.
        ti, parts = flow.key_code("ti", call), {"_run_": run}
        if given:
            parts["_given_"] = given.value
        if not is_list:
            code = f"next((each for each in task_states({ti}, _run_) if each.task_id == _given_), None)"
        elif given:
            code = f"task_states({ti}, _run_, _given_)"
        else:
            code = f"task_states({ti}, _run_)"
        put(source, call, code, **parts)
        for asked in (each for each in attributes if each.attr.value == "current_state"):
            source.replace(source.tree.parent(asked), "_instance_.state", _instance_=asked.value)
        source.describe(f"Replaced `dag_run.{method}`")
        source.claim("In the runs that QA compared, these tasks give the same results as before.")


def _reads(source: Source, value: cst.CSTNode, is_list: bool) -> Iterator[cst.Attribute | None]:
    """Each attribute that is read from these task instances, and None where they go out of sight."""
    parent = source.tree.parent(value)
    match parent:
        case cst.Attribute() if not is_list:
            yield parent
        case cst.Assign(targets=[cst.AssignTarget(target=cst.Name() as name)]):
            for use in _uses(source, name):
                yield from _reads(source, use, is_list)
        case cst.For(target=cst.Name() as name) | cst.CompFor(target=cst.Name() as name):
            for use in _uses(source, name):
                yield from _reads(source, use, False)
        case cst.ListComp():
            yield from _reads(source, parent, True)
        case cst.Arg() if dotted(getattr(source.tree.parent(parent), "func", None)) in ("len", "bool"):
            pass
        case cst.If() | cst.UnaryOperation():
            pass
        case _:
            yield None


def _uses(source: Source, bound: cst.Name) -> list[cst.Name]:
    scope = source.scopes.lookup(bound.value, bound)
    named = (each for each in source.tree.find(cst.Name) if each.value == bound.value)
    return [
        each
        for each in named
        if source.scopes.is_read(each) and source.scopes.lookup(each.value, each) == scope
    ]
