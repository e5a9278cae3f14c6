"""
Removes the imports that the migration left without a use.

https://github.com/apache/airflow/pull/41368
"""

import re

import libcst as cst

from harness.rules.cst.names import Module
from harness.rules.cst.scopes import Binding
from harness.rules.cst.tree import string_value
from harness.rules.moves import moves_for
from harness.rules.registry import python_fixer
from harness.rules.source import Source


@python_fixer()
def remove_imports(source: Source) -> None:
    if not (legacy := source.before_migration()):
        return
    if not (unused := _unused(source)):
        return
    moves = moves_for(source)
    already_unused = {moves.current(binding.imported or "") for binding in _unused(legacy)}
    for binding in unused:
        if moves.current(binding.imported or "") not in already_unused:
            source.remove(binding.node)
            source.describe(f"Removed the import of `{binding.name}`")


def _unused(module: Module) -> list[Binding]:
    read = set(module.scopes.variables_read)
    # `__all__` and quoted annotations name things in strings.
    for string in module.tree.find(cst.SimpleString):
        owner = module.tree.enclosing(string, cst.Annotation, cst.Assign)
        if isinstance(owner, cst.Annotation) or (owner and _is_export_list(owner)):
            read.update(re.findall(r"\w+", string_value(string) or ""))
    return [binding for binding in module.scopes.all if binding.imported and binding.name not in read]


def _is_export_list(assignment: cst.CSTNode) -> bool:
    return (
        isinstance(assignment, cst.Assign)
        and getattr(assignment.targets[0].target, "value", None) == "__all__"
    )
