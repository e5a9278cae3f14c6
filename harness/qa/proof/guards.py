"""Where code is ready for something to be absent. `except Exception` around a task's work is not that."""

import ast
import re
from collections.abc import Iterator
from itertools import chain, pairwise

from harness.qa.proof.python_file import PythonFile
from harness.qa.proof.reading import ANY_ERROR

SWITCH = re.compile(
    r"TYPE_CHECKING|__main__|__version__|version_info|airflow\w*version|airflow_?(v_?)?\d|is_airflow",
    re.IGNORECASE,
)
ABSENT_NAME = frozenset(("ImportError", "AttributeError"))
"""An import of a name that its module lacks is found as a missing attribute."""
SAME_AS = {"ImportError": ABSENT_NAME, "ModuleNotFoundError": ABSENT_NAME, "LookupError": {"KeyError"}}
CATCH_ALL = frozenset(("Exception", "BaseException"))


def errors_expected_at(node: ast.AST, name: str, file: PythonFile) -> frozenset[str]:
    """`name` is the attribute, key or option that the node uses."""
    expected: set[str] = set()
    for inner, outer in pairwise(file.ancestors(node)):
        match outer:
            case ast.Try() if inner in outer.body:
                expected |= _caught_by(outer)
                if _has_read_it_elsewhere(outer, node, name, file):
                    expected.add("AirflowConfigException")
            case ast.Try() if inner in outer.handlers:
                expected |= _caught_by(outer) & ABSENT_NAME  # It is what an older version falls back on.
            case ast.With(items=[ast.withitem(ast.Call(func=function, args=kinds))]) if inner in outer.body:
                if ast.unparse(function).endswith("suppress"):
                    expected.update(_names(ast.Tuple(kinds)) - CATCH_ALL)
            case ast.If(test=test) | ast.IfExp(test=test) | ast.BoolOp(values=[test, *_]):
                if inner is not test and _asks_first(test, name):
                    expected.add(ANY_ERROR)
    return frozenset(expected)


def is_for_failed_import(node: ast.AST) -> bool:
    """Whether it is an `except ImportError`, or an `if` that picks imports by version."""
    if isinstance(node, ast.ExceptHandler):
        return "ImportError" in _names(node.type)
    return isinstance(node, ast.If) and _only_imports(node.body + node.orelse) and _asks_first(node.test, "")


def _caught_by(statement: ast.Try) -> set[str]:
    going_on = (handler for handler in statement.handlers if not isinstance(handler.body[-1], ast.Raise))
    caught = {name for handler in going_on for name in _names(handler.type)}
    if caught & CATCH_ALL and _only_imports(statement.body):
        caught |= ABSENT_NAME
    return caught - CATCH_ALL


def _has_read_it_elsewhere(statement: ast.Try, node: ast.AST, key: str, file: PythonFile) -> bool:
    """Whether a handler took the same config option from another section, and that worked on the target."""
    if not isinstance(node, ast.Call) or len(statement.body) > 1:
        return False
    handlers = (handler for handler in statement.handlers if not isinstance(handler.body[-1], ast.Raise))
    for part in chain.from_iterable(map(ast.walk, handlers)):
        match part:
            case ast.Call(func=reader, args=[ast.Constant(), ast.Constant(str(other))], keywords=[]):
                is_same_read = ast.dump(reader) == ast.dump(node.func) and other.lower() == key.lower()
                if is_same_read and file.has_run(part):
                    return True
    return False


def _names(kinds: ast.expr | None) -> set[str]:
    names = re.findall(r"\w+", ast.unparse(kinds)) if kinds else ["BaseException"]
    return {each for name in names for each in SAME_AS.get(name, {name})}


def _only_imports(statements: list[ast.stmt]) -> bool:
    return all(isinstance(each, ast.Import | ast.ImportFrom) for each in statements)


def _asks_first(test: ast.expr, name: str) -> bool:
    return bool(SWITCH.search(ast.unparse(test))) or name in _names_asked_for(test)


def _names_asked_for(test: ast.expr) -> Iterator[object]:
    for node in ast.walk(test):
        match node:
            case ast.Compare(left=ast.Constant(value=name), ops=[ast.In() | ast.NotIn()]):
                yield name
            case ast.Call(
                func=ast.Name("hasattr") | ast.Attribute(attr="has_option"), args=[_, ast.Constant(name)]
            ):
                yield name
