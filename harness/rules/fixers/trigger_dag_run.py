"""
Updates the operators that trigger, mark or wait for another DAG.

https://github.com/apache/airflow/pull/41736
"""

import libcst as cst

from harness.rules.cst.arguments import Argument, arguments_of
from harness.rules.cst.names import is_named
from harness.rules.cst.tree import dotted, string_value, walk
from harness.rules.cst.values import mentions_of, method_name, positional_names
from harness.rules.own_arguments import is_own, rename_argument
from harness.rules.registry import python_fixer
from harness.rules.source import Source


def _calls(source: Source, *classes: str) -> list[cst.Call]:
    def is_built(call: cst.Call) -> bool:
        callee = (
            cst.ensure_type(call.func, cst.Attribute).value if method_name(call) == "partial" else call.func
        )
        return any(is_named(name, *classes) for name in source.lineage(callee))

    return list(filter(is_built, source.tree.find(cst.Call)))


@python_fixer(trigger="execution_date")
def rename_execution_date(source: Source) -> None:
    for call in _calls(source, "TriggerDagRunOperator", "ExternalTaskMarker"):
        given = arguments_of(source, call).get("execution_date")
        if given and is_own(source, given):
            rename_argument(source, given, "logical_date")
            source.describe("Renamed `execution_date` to `logical_date`")


@python_fixer(trigger="python_callable")
def replace_callable(source: Source) -> None:
    for call in _calls(source, "TriggerDagRunOperator"):
        if not (given := arguments_of(source, call).get("python_callable")):
            continue
        if not _inline(source, given):
            source.leftover(
                given.node if is_own(source, given) else call,
                "`TriggerDagRunOperator` no longer calls a function to build the run's payload.",
                "Move the function to an upstream `@task.short_circuit`, and pass what it returns as `conf`.",
            )


def _inline(source: Source, given: Argument) -> bool:
    """A function that only sets a fixed payload and returns the order becomes `conf=`."""
    home, function = source.value_of(given.value)
    is_in_this_file = home is source and is_own(source, given)
    if not is_in_this_file or not isinstance(function, cst.FunctionDef | cst.Lambda):
        return False
    parameters, steps = positional_names(source, function), _steps(function)
    if not parameters or len(steps) not in (1, 2):
        return False
    returned = getattr(steps[-1], "value", steps[-1])
    if dotted(returned) != parameters[-1]:
        return False
    if len(steps) == 1:
        source.remove(given.node)
    elif payload := _fixed_payload(steps[0], parameters):
        rename_argument(source, given, "conf")
        source.replace(given.value, payload.deep_clone())
    else:
        return False
    if isinstance(function, cst.FunctionDef) and mentions_of(source, function) == [given.value]:
        source.remove(function)
    source.describe("Replaced the `python_callable` with the `conf` that it built")
    return True


def _fixed_payload(step: cst.CSTNode, parameters: list[str]) -> cst.BaseExpression | None:
    """The value in `order.payload = value`, if it calls nothing and reads no parameter."""
    if not isinstance(step, cst.Assign) or dotted(step.targets[0].target) != f"{parameters[-1]}.payload":
        return None
    is_computed = any(isinstance(each, cst.Call) or dotted(each) in parameters for each in walk(step.value))
    return None if is_computed else step.value


def _steps(function: cst.FunctionDef | cst.Lambda) -> list[cst.CSTNode]:
    """Without a docstring."""
    if isinstance(function, cst.Lambda):
        return [function.body]
    steps = [
        each.body[0] if isinstance(each, cst.SimpleStatementLine) else each for each in function.body.body
    ]
    return [each for each in steps if not (isinstance(each, cst.Expr) and string_value(each.value))]


@python_fixer(trigger="TriggerDagRun|ExternalTask")
def point_out_changes(source: Source) -> None:
    triggers = _calls(source, "TriggerDagRunOperator")
    if any(arguments_of(source, call).get("logical_date") for call in triggers):
        source.notice(
            "The data interval of a triggered run now follows the clock, not its `logical_date`. "
            "If the triggered DAG has a time schedule and reads its interval, pass the interval in `conf`."
        )
    if _calls(source, "ExternalTaskSensor"):
        source.notice(
            "An `ExternalTaskSensor` matches runs by logical date, so the DAG that it waits for must "
            "keep its data intervals too. It cannot find a run that has no logical date."
        )
