"""Finds the functions that a skill declares beforehand and copies into a file, each with all its branches."""

import ast
import re
from collections.abc import Mapping

from harness.common.python_source import read_python
from harness.qa.proof.python_file import PythonFile

TO_IMPORT = re.compile(r"<(?:[a-z][\w.]*\.)?(\w+)>")
"""How a skill writes a name that the file imports in its own way."""
ANY_MODULE = "ANY_MODULE__"


def declared_lines(file: PythonFile, functions: Mapping[str, str]) -> set[int]:
    lines: set[int] = set()
    for node in file.tree.body:
        if isinstance(node, ast.FunctionDef) and _is_copy_of(functions.get(node.name, ""), node):
            lines.update(range(node.lineno, (node.end_lineno or 0) + 1))
    return lines


def _is_copy_of(declared: str, function: ast.FunctionDef) -> bool:
    statements = read_python("declared.py", TO_IMPORT.sub(rf"{ANY_MODULE}\1", declared)).statements
    if not statements:
        return False
    pattern = re.escape(ast.unparse(statements[0])).replace(ANY_MODULE, r"(?:\w+\.)*")
    return re.fullmatch(pattern, ast.unparse(function)) is not None
