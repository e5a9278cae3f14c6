"""Reports a call of a method that a provider's hook no longer has."""

import libcst as cst

from harness.rules.registry import python_fixer
from harness.rules.source import Source
from harness.rules.tree import dotted


@python_fixer(trigger="Hook")
def report_lost(source: Source) -> None:
    own = {function.name.value for function in source.tree.find(cst.FunctionDef)}
    for call in source.tree.find(cst.Call):
        if not isinstance(call.func, cst.Attribute) or (method := call.func.attr.value) in own:
            continue
        for hook in _hooks(source, call.func.value):
            if method in source.table("lost_methods").get(hook, "").split():
                source.leftover(
                    call,
                    f"`{hook}` no longer has the method `{method}`.",
                    source.table("method_advice").get(method)
                    or f"Look up `{method}` in the provider's changelog, and call what replaced it.",
                )


def _hooks(source: Source, receiver: cst.BaseExpression) -> set[str]:
    """The classes of Airflow that the receiver is made from, as far as the file shows."""
    if dotted(receiver) == "self" and (owner := source.tree.enclosing(receiver, cst.ClassDef)):
        lineages = [source.lineage(owner)]
    else:
        assigned = [
            source.value_of(each.value)
            for each in source.tree.find(cst.Assign)
            if isinstance(receiver, cst.Attribute) and each.targets[0].target.deep_equals(receiver)
        ]
        values = assigned or [source.value_of(receiver)]
        lineages = [module.lineage(node.func) for module, node in values if isinstance(node, cst.Call)]
    return {
        name.rpartition(".")[2] for lineage in lineages for name in lineage if name.startswith("airflow.")
    }
