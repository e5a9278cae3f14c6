"""Names that a fixer's code may use: Airflow's own, and the skill's small support functions."""

import re

import libcst as cst

from harness.rules.document import Document
from harness.rules.source import Source

IMPORTED = re.compile(r"<([a-z][\w.]*)>")
"""How rule data writes a name that must be imported: `<datetime.timedelta>`."""


def home_of(document: Document, name: str) -> str:
    """Where the target has a name that came to `airflow.sdk` only with a later release."""
    earlier: dict[str, str] = document.table("homes_before_3_2")
    return earlier.get(name, name) if document.target < (3, 2) else name


def spelled(source: Source, name: str, at: cst.CSTNode) -> str:
    """Like `Source.imported`, but content with the same class from another module of Airflow."""
    last = name.rpartition(".")[2]
    origins = [each.imported or "" for each in source.scopes.lookup(last, at)]
    if name.startswith("airflow.") and origins and all(each.startswith("airflow.") for each in origins):
        return last
    return source.imported(home_of(source, name), at)


def with_imports(source: Source, code: str, at: cst.CSTNode) -> str:
    return IMPORTED.sub(lambda match: spelled(source, match[1], at), code)


def in_support_function(source: Source, node: cst.CSTNode) -> bool:
    function = source.tree.enclosing(node, cst.FunctionDef)
    return function is not None and function.name.value in source.table("support_functions")
