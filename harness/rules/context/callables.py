"""Which functions Airflow calls with the task context, and which of their arguments come from it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum

import libcst as cst

from harness.rules.cst.arguments import arguments_of, entries_of
from harness.rules.cst.names import Module
from harness.rules.cst.tree import dotted, string_value
from harness.rules.cst.values import call_of, mentions_of, method_name, positional_names

Function = cst.FunctionDef | cst.Lambda

TASK_DECORATOR = re.compile(r"^airflow\.(decorators|sdk)\.(task|setup|teardown)(\.\w+)?$")
ISOLATED = re.compile(r"virtualenv|external_?python|docker|kubernetes", re.IGNORECASE)
CALLBACK = re.compile(r"^(on_\w+_callback|pre_execute|post_execute)$")
AFTER_ONE_ARGUMENT = ("execution_date_fn", "response_check", "response_filter")
TASK_METHODS = ("override", "partial", "expand", "expand_kwargs")


class Certainty(IntEnum):
    NO = 0
    PERHAPS = 1
    SURELY = 2


@dataclass(frozen=True)
class CallableUse:
    """One way in which a function gets called."""

    by_airflow: Certainty
    """With the context as keyword arguments."""
    supplied: frozenset[str] = field(default_factory=frozenset)
    """The arguments that the DAG's author passes."""
    call: cst.Call | None = None
    is_isolated: bool = False
    """Only the function's source is sent to another interpreter."""
    is_callback: bool = False
    is_passed_around: bool = False
    """As a value, to a place that the code does not show."""

    def gives(self, name: str) -> Certainty:
        return Certainty.NO if name in self.supplied else self.by_airflow


def uses_of(module: Module, function: Function) -> list[CallableUse]:
    """All that this file shows."""
    if isinstance(function, cst.Lambda):
        return [use_at(module, function, positional_names(module, function))]
    names = positional_names(module, function)
    mentions = mentions_of(module, function)
    if not (decorator := task_decorator(module, function)):
        return [use_at(module, mention, names) for mention in mentions]
    is_isolated = bool(ISOLATED.search(module.tree.code(decorator).partition("(")[0]))
    uses = [_task_call(module, mention, names, is_isolated) for mention in mentions]
    return uses or [CallableUse(Certainty.PERHAPS, is_isolated=is_isolated)]


def task_decorator(module: Module, function: cst.FunctionDef) -> cst.BaseExpression | None:
    for written in (each.decorator for each in function.decorators):
        callee = written.func if isinstance(written, cst.Call) else written
        if TASK_DECORATOR.match(module.name_of(callee) or "") or (dotted(callee) or "").endswith("dag.task"):
            return written
    return None


def use_at(
    module: Module, mention: cst.CSTNode, names: list[str], bound: frozenset[str] = frozenset()
) -> CallableUse:
    """`names` are the function's positional parameters, and `bound` those that `partial` has filled."""
    if call := call_of(module, mention):
        arguments = arguments_of(module, call, names)
        spreads = any(each.star == "**" for each in call.args) and not arguments.complete
        supplied = bound | {each.name for each in arguments}
        return CallableUse(Certainty.PERHAPS if spreads else Certainty.NO, supplied, call)
    holder = module.tree.parent(mention)
    outer = module.tree.parent(holder)
    if isinstance(outer, cst.List | cst.Tuple):
        holder = module.tree.parent(outer)
    if isinstance(outer, cst.Call) and module.refers_to(outer.func, "functools.partial"):
        filled = {each.name for each in arguments_of(module, outer, ["", *names])}
        return use_at(module, outer, [name for name in names if name not in filled], bound | filled)
    role = dotted(getattr(holder, "keyword", None)) or string_value(getattr(holder, "key", None)) or ""
    if role == "python_callable" and isinstance(outer, cst.Call):
        return _operator_call(module, outer, names, bound)
    if role in AFTER_ONE_ARGUMENT:
        return CallableUse(Certainty.SURELY, bound | set(names[:1]))
    if CALLBACK.match(role):
        return CallableUse(Certainty.NO, bound, is_callback=True)
    return CallableUse(Certainty.PERHAPS, bound, is_passed_around=True)


def _operator_call(module: Module, call: cst.Call, names: list[str], bound: frozenset[str]) -> CallableUse:
    links = list(_chain(module, call))
    given = [each for link in links for each in arguments_of(module, link)]
    supplied, is_complete = set(bound), True
    for argument in given:
        value = argument.module.value_of(argument.value).node
        if argument.name == "op_kwargs":
            entries = entries_of(argument.module, argument.value)
            supplied.update(each.name for each in entries)
            is_complete &= entries.complete
        elif argument.name == "op_args":
            if isinstance(value, cst.List | cst.Tuple) and len(links) == 1:
                supplied.update(names[: len(value.elements)])
            else:
                is_complete = False
    is_isolated = bool(ISOLATED.search(dotted(call.func) or ""))
    return CallableUse(
        Certainty.SURELY if is_complete else Certainty.PERHAPS, frozenset(supplied), call, is_isolated
    )


def _task_call(module: Module, mention: cst.CSTNode, names: list[str], is_isolated: bool) -> CallableUse:
    calls = list(_chain(module, mention))
    arguments = [arguments_of(module, call, names) for call in calls if method_name(call) != "override"]
    supplied = frozenset(each.name for listed in arguments for each in listed)
    is_complete = all(each.complete for each in arguments) and "expand_kwargs" not in map(method_name, calls)
    certainty = Certainty.SURELY if arguments and is_complete else Certainty.PERHAPS
    return CallableUse(certainty, supplied, calls[-1] if calls else None, is_isolated)


def _chain(module: Module, node: cst.CSTNode) -> Iterator[cst.Call]:
    """The calls in `node.override(...).partial(...).expand(...)` or `node(...)`, from the inside out."""
    while True:
        if isinstance(node, cst.Call):
            yield node
        parent = module.tree.parent(node)
        goes_on = isinstance(parent, cst.Attribute) and parent.attr.value in TASK_METHODS
        if not goes_on and not call_of(module, node):
            return
        node = parent
