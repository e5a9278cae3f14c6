"""
Renames a callable's own parameter if Airflow 3 would now fill it from the context, or refuse it.

https://github.com/apache/airflow/pull/65359
"""

import libcst as cst

from harness.records.units import UnitKind
from harness.rules.context.flow import ContextFlow
from harness.rules.context.signatures import Signature
from harness.rules.cst.tree import dotted
from harness.rules.registry import python_fixer
from harness.rules.source import Source


@python_fixer(trigger=r"\bdef ")
def rename_parameters(source: Source) -> None:
    flow = ContextFlow(source)
    new, by_position = source.table("new_context_keys"), source.table("keys_refused_by_position")
    for function in source.tree.find(cst.FunctionDef):
        signature = Signature(function)
        for name in (each for each in signature.names if each in new or each in by_position):
            uses = [use for use in flow.uses(function) if use.by_airflow and not use.is_passed_around]
            is_affected = any(name in new or name in use.supplied for use in uses)
            if is_affected and not _is_passed_by_keyword(source, name):
                _rename(source, signature.parameter(name))


def _is_passed_by_keyword(source: Source, name: str) -> bool:
    """Then the author's value still wins over the context's."""
    return (
        any(dotted(each.keyword) == name for each in source.tree.find(cst.Arg))
        or any(getattr(each.key, "raw_value", None) == name for each in source.tree.find(cst.DictElement))
        or any(name in call.keywords for call in source.job.unit.caller_facts.task_calls)
    )


def _rename(source: Source, parameter: cst.Param) -> None:
    name = parameter.name.value
    bindings = source.scopes.lookup(name, parameter.name)
    if source.job.unit.kind != UnitKind.DAG or f"{name}_value" in source.text:
        source.leftover(
            parameter,
            f"`{name}` is now a key of the context, which takes this parameter over.",
            "Rename the parameter.",
        )
        return
    for binding in bindings:
        for node in (binding.node, *source.scopes.uses(binding)):
            source.replace(node, cst.Name(f"{name}_value"))
    source.describe(f"Renamed the parameter `{name}` to `{name}_value`")
