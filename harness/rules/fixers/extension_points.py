"""
Reports what a plugin, a timetable or an operator link declares, and Airflow 3 no longer calls that way.

https://airflow.apache.org/docs/apache-airflow/stable/release_notes.html#plugins-no-longer-support-adding-executors-operators-hooks
https://airflow.apache.org/docs/apache-airflow/stable/release_notes.html#operator-links-interface-changed
"""

import libcst as cst

from harness.rules.cst.names import is_named
from harness.rules.moves import moves_for
from harness.rules.registry import python_fixer
from harness.rules.source import Source


@python_fixer(trigger="AirflowPlugin|Timetable|OperatorLink")
def report_members(source: Source) -> None:
    for binding in source.scopes.all:
        owner = source.scopes.scope_of(binding.node)
        is_empty = isinstance(binding.value, cst.List) and not binding.value.elements
        if not isinstance(owner, cst.ClassDef) or is_empty:
            continue
        for entry in source.table("extension_points"):
            is_kind = any(is_named(name, *entry["bases"]) for name in source.lineage(owner))
            if is_kind and binding.name in entry["members"] and _takes(binding.owner, entry.get("parameter")):
                message = f"`{owner.name.value}.{binding.name}`: {entry['reason']}"
                if "proposal" in entry:
                    source.leftover(binding.node, message, entry["proposal"])
                else:
                    source.notice(message)


@python_fixer(trigger="OperatorLink")
def unlink_removed_operators(source: Source) -> None:
    """No task can be of a class that is gone, so a link has no need to name it."""
    for binding in source.scopes.all:
        owner = source.scopes.scope_of(binding.node)
        is_link = any(is_named(name, "BaseOperatorLink") for name in source.lineage(owner))
        if is_link and binding.name == "operators" and isinstance(binding.value, cst.List):
            for element in binding.value.elements:
                name = source.name_of(element.value) or ""
                if moves_for(source).is_removed(name):
                    source.remove(element)
                    source.describe(f"Took `{name}` off the operators of a link")


def _takes(member: cst.CSTNode, parameter: str | None) -> bool:
    if parameter is None:
        return True
    if not isinstance(member, cst.FunctionDef):
        return False
    return any(each.name.value == parameter for each in (*member.params.params, *member.params.kwonly_params))
