"""Which functions and classes of its helpers a DAG has no way to. In doubt, it has one."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from harness.probe.coverage.regions import FUNCTIONS, first_line
from harness.qa.proof.python_file import PythonFile

ANY_NAME = "*"


def lines_out_of_reach(
    own: Iterable[PythonFile], helpers: dict[str, PythonFile], texts: Iterable[str]
) -> dict[str, set[int]]:
    """`texts` are the other files, for YAML can name a callable. Names are compared without their modules."""
    named = {word for text in texts for word in re.findall(r"\w+", text)}
    aliases = defaultdict(set)
    waiting: list[tuple[str, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef]] = []
    for file in own:
        named.update(_names_in(file.tree))
        named.update(node.name for node in file.nodes if isinstance(node, ast.alias) and node.asname)
    for path, file in helpers.items():
        for alias in (node for node in file.nodes if isinstance(node, ast.alias) and node.asname):
            aliases[alias.name].add(alias.asname)
        for node in file.tree.body:
            if isinstance(node, (*FUNCTIONS, ast.ClassDef)) and not _was_called(node, file):
                waiting.append((path, node))
            else:
                named.update(_names_in(node))
    while reached := [each for each in waiting if named & {ANY_NAME, each[1].name, *aliases[each[1].name]}]:
        waiting = [each for each in waiting if each not in reached]
        for _, node in reached:
            named.update(_names_in(node))
    lines: dict[str, set[int]] = defaultdict(set)
    for path, node in waiting:
        lines[path].update(range(first_line(node), (node.end_lineno or 0) + 1))
    return lines


def _was_called(definition: ast.AST, file: PythonFile) -> bool:
    return any(file.has_run(node) for node in ast.walk(definition) if isinstance(node, FUNCTIONS))


def _names_in(code: ast.AST) -> Iterator[str]:
    for node in ast.walk(code):
        match node:
            case ast.Call(func=ast.Name(id="getattr"), args=[_, name, *_]) if not isinstance(
                name, ast.Constant
            ):
                yield ANY_NAME
            case ast.Name(id="globals" | "eval" | "import_string"):
                yield ANY_NAME
            case ast.Name(id=word) | ast.Attribute(attr=word):
                yield word
            case ast.Constant(value=str(text)):
                yield from re.findall(r"\w+", text)
