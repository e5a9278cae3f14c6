"""The faults that a migration makes, each as one small edit of a right candidate."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from harness.common.python_source import ParsedFile
from harness.records.edits import lines_of

BY_PATTERN = {
    "another date": [
        (r"(?<=\{\{ )(ds|ds_nodash)(?= \}\})", r"(logical_date + macros.timedelta(days=1)) | \1"),
        (r"\bdata_interval_start\b", "data_interval_end"),
        (r"\bdata_interval_end\b", "data_interval_start"),
        (r"""(?<=[{"'] )logical_date\b|(?<=\[["'])logical_date\b""", "data_interval_end"),
    ],
    "a removed name left in": [
        (r"\blogical_date\b", "execution_date"),
        (r"\bschedule(?==)", "schedule_interval"),
        (r"from airflow\.providers\.standard\.operators\.(\w+) ", r"from airflow.operators.\1_operator "),
        (r"(Variable\.get\([^()]*)\bdefault=", r"\1default_var="),
    ],
    "another schedule": [
        (r"""(?<=["'])[0-4]?\d(?= \S+ \S+ \S+ \S+["'])""", "53"),
        (r"""CronDataIntervalTimetable\((["'][^"']*["']), timezone=[^()]*\)""", r"\1"),
        (r"""(?<=["'])@daily""", "@weekly"),
        (r"\bcatchup=True", "catchup=False"),
        (r"\bcatchup=False", "catchup=True"),
    ],
    "an XCom pulled from nowhere": [(r"""(?<=xcom_pull\()task_ids=["']\w+["'](, ?)?""", "")],
    "another statement in SQL": [(r"(?<=\s)AND(?=\s)", "OR"), (r"(?<=\s)>=(?=\s)", ">")],
}
SAYS_ONLY = re.compile(r"(?i)^(print|pprint|.*\blog(ger|ging)?\.\w+|warnings\.warn)$")
DOCUMENTS = re.compile(r"doc|doc_\w+|description|\w*display_name")


class Fault(NamedTuple):
    kind: str
    line: int
    text: str
    """The whole file, with the fault in it."""


def faults_in(path: str, text: str) -> list[Fault]:
    """None in comments, documentation or logging, which QA does not claim to compare."""
    file = _File(path, text)
    found = [*_by_pattern(file), *_in_arguments(file), *_in_statements(file)]
    parses = (fault for fault in found if not path.endswith(".py") or not ParsedFile(fault.text).fault)
    return [fault for fault in parses if fault.text != text and fault.line not in file.idle_lines]


class _File:
    def __init__(self, path: str, text: str) -> None:
        self.path, self.text, self.lines = path, text, lines_of(text)
        self.nodes = ParsedFile(text).nodes if path.endswith(".py") else []
        self.idle_lines = {n for n, line in enumerate(self.lines, 1) if line.lstrip().startswith(("#", "--"))}
        for node in filter(_has_no_effect, self.nodes):
            self.idle_lines.update(range(node.lineno, node.end_lineno + 1))

    def code(self, node: ast.AST) -> str:
        return self.text[slice(*self.span(node))]

    def span(self, node: ast.AST) -> tuple[int, int]:
        return self._offset(node.lineno, node.col_offset), self._offset(node.end_lineno, node.end_col_offset)

    def fault(self, kind: str, span: tuple[int, int], new: str) -> Fault:
        start, end = span
        return Fault(kind, self.text.count("\n", 0, start) + 1, self.text[:start] + new + self.text[end:])

    def _offset(self, line: int, column: int) -> int:
        return sum(map(len, self.lines[: line - 1])) + len(self.lines[line - 1].encode()[:column].decode())


def _has_no_effect(node: ast.AST) -> bool:
    match node:
        case ast.Expr(value=ast.Constant()):
            return True
        case ast.Call(func=function):
            return bool(SAYS_ONLY.match(ast.unparse(function)))
        case ast.keyword(arg=str(name)) | ast.Assign(targets=[ast.Name(name) | ast.Attribute(attr=name)]):
            return bool(DOCUMENTS.fullmatch(name.lower()))
    return False


def _by_pattern(file: _File) -> Iterator[Fault]:
    for kind, edits in BY_PATTERN.items():
        if kind.endswith("SQL") and not file.path.endswith((".sql", ".hql")):
            continue
        for pattern, replacement in edits:
            for match in re.finditer(pattern, file.text):
                yield file.fault(kind, match.span(), match.expand(replacement))


def _in_arguments(file: _File) -> Iterator[Fault]:
    for node in file.nodes:
        if isinstance(node, ast.Call):
            yield from _of_entries(file, [(each, each.value) for each in node.keywords if each.arg])
            yield from _other_values(file, node.args)
        elif isinstance(node, ast.Dict):
            yield from _of_entries(
                file, [pair for pair in zip(node.keys, node.values, strict=True) if pair[0]]
            )


def _of_entries(file: _File, entries: list[tuple[ast.AST, ast.expr]]) -> Iterator[Fault]:
    """Each is where it starts, and its value."""
    yield from _other_values(file, [value for _, value in entries])
    for (first, value), (second, other) in pairwise(entries):
        is_unset = isinstance(value, ast.Constant) and not value.value
        if not is_unset:
            yield file.fault("an argument dropped", (file.span(first)[0], file.span(second)[0]), "")
        if _is_text(value) and _is_text(other):
            (start, after_first), (before_second, end) = file.span(value), file.span(other)
            swapped = file.code(other) + file.text[after_first:before_second] + file.code(value)
            yield file.fault("two values swapped", (start, end), swapped)


def _other_values(file: _File, values: list[ast.expr]) -> Iterator[Fault]:
    for node in values:
        match node:
            case ast.Constant(bool(flag)):
                yield file.fault("another value", file.span(node), str(not flag))
            case ast.Constant(int(number)):
                yield file.fault("another value", file.span(node), str(number + 1))
            case ast.Constant(str(text)) if text:
                yield file.fault("another value", file.span(node), repr(f"x{text}"))


def _is_used(file: _File, imported: list[ast.alias]) -> bool:
    names = {alias.asname or alias.name for alias in imported}
    return any(isinstance(node, ast.Name) and node.id in names for node in file.nodes)


def _is_text(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _in_statements(file: _File) -> Iterator[Fault]:
    for node in file.nodes:
        match node:
            case ast.Expr(ast.BinOp(op=ast.RShift() | ast.LShift())):
                yield file.fault("an edge dropped", file.span(node), "pass")
            case ast.Expr(ast.Call()):
                yield file.fault("a call dropped", file.span(node), "pass")
            case ast.If(test) | ast.IfExp(test):
                yield file.fault("a condition turned", file.span(test), f"not ({file.code(test)})")
            case ast.Return(ast.expr() as value):
                yield file.fault("a result dropped", file.span(node), f"({file.code(value)}); return None")
            case ast.ImportFrom(str(module), names) if module.startswith("airflow") and _is_used(file, names):
                yield file.fault("an import dropped", file.span(node), "pass")
