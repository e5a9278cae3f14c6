"""Rejects a patch that would silence a failed check instead of mending its cause."""

import ast
import json
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from harness.common.python_source import read_expression, read_python
from harness.records.base import Files
from harness.records.edits import edits_between
from harness.records.evidence import Area, Check

MOST_LINES = 30

TASK_MAKER = re.compile(r"(Operator|Sensor)(\.partial)?$")
TASK_DECORATOR = re.compile(r"(\w+\.)*(task|task_group|setup|teardown)\b")
REFERS_TO_TASK = re.compile(r"xcom|XCom|get_task|\.override$")
YAML_TASK = re.compile(r"^[\s-]*(?:operator|decorator):", re.MULTILINE)
SILENCER = re.compile(
    r"\|\|\s*(?:true\b|:|exit 0|echo\b|printf\b)|;\s*(?:true\b|exit 0)|\bset \+e"
    r"|\bsuppress\(|\bcheck\s*=\s*False|\braise [\w.]*Skip\w*"
    r"|\b(?:soft_fail|silent_fail|never_fail)\W+[Tt]rue|\bskip_(?:on_)?exit_code\b"
)
# A retry count or a cron line is a setting, and to state it is the right mend. These values are results.
COMPUTED = (Area.TEMPLATES, Area.EXECUTION, Area.OUTSIDE)
FIGURE = re.compile(r"(?<![\d.])(?:\d{4}-\d\d-\d\d|\d+\.\d+|\d{2,})(?!\d)")
COMMONPLACE = {"None", "True", "False", "0", "1", "''", "[]", "{}", "()"}


@dataclass(frozen=True)
class Code:
    files: Files

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return [node for path, text in self.files.items() for node in read_python(path, text).nodes]

    @cached_property
    def text(self) -> str:
        return "\n".join(self.files.values())

    @cached_property
    def tasks(self) -> Counter[str]:
        found = Counter({"a task in YAML": len(YAML_TASK.findall(self.text))})
        task_functions = {
            node.name for node in self.nodes if isinstance(node, ast.FunctionDef) and _is_task_function(node)
        }
        for node in self.nodes:
            if isinstance(node, ast.Call) and _makes_task(node, task_functions):
                found["a task"] += 1
        found["a task function"] = len(task_functions)
        return found

    @cached_property
    def silencers(self) -> Counter[str]:
        """A handler counts once for each statement that it guards, so that a wider `try` shows too."""
        found = Counter(SILENCER.findall(self.text))
        blocks = [node for node in self.nodes if isinstance(node, ast.Try | ast.TryStar)]
        for block in blocks:
            guarded = sum(isinstance(node, ast.stmt) for each in block.body for node in ast.walk(each))
            for handler in block.handlers:
                if not isinstance(handler.body[-1], ast.Raise):
                    found[_breadth(handler)] += guarded
            found["return in finally"] += sum(isinstance(each, ast.Return) for each in block.finalbody)
        return found

    @cached_property
    def literals(self) -> Counter[str]:
        return Counter(filter(None, map(_literal, self.nodes)))

    @cached_property
    def results(self) -> list[ast.expr]:
        values = (node.value for node in self.nodes if isinstance(node, ast.Return) and node.value)
        return [*values, *(node.body for node in self.nodes if isinstance(node, ast.Lambda))]

    @cached_property
    def returned(self) -> Counter[str]:
        return Counter(filter(None, map(_literal, self.results)))

    @cached_property
    def computed_results(self) -> int:
        return sum(map(_is_computed, self.results))

    @cached_property
    def figures(self) -> Counter[str]:
        return Counter(FIGURE.findall(self.text))


def objections(before: Files, after: Files, failures: Sequence[Check]) -> list[str]:
    old, new = Code(before), Code(after)
    edits = [edit for path, text in after.items() for edit in edits_between(before[path], text)]
    found = []
    size = sum(max(len(edit.old), len(edit.new)) for edit in edits)
    if size > MOST_LINES:
        found.append(f"The patch is too large: it changes {size} lines, and may change {MOST_LINES}.")
    found += [f"The patch deletes {task}." for task in old.tasks - new.tasks]
    found += [f"The patch swallows an exception ({how})." for how in new.silencers - old.silencers]
    computes_less = new.computed_results < old.computed_results
    returns_as_often = len(new.results) >= len(old.results)
    if computes_less and returns_as_often:
        found.append("The patch hard-codes a result that was computed.")
    found += [
        f"The patch hard-codes the expected value of {failure.where}."
        for failure in failures
        if failure.area in COMPUTED and _hard_codes(failure, old, new)
    ]
    return list(dict.fromkeys(found))


def _hard_codes(failure: Check, old: Code, new: Code) -> bool:
    """Does the expected result, or a figure out of it, now stand where none stood?

    To correct one constant to another is a mend: there the wrong result was itself written out in the code.
    """
    expected, actual = _as_literal(failure.expected), _as_literal(failure.actual)
    gained = new.returned - old.returned if expected in COMMONPLACE else new.literals - old.literals
    if expected in gained:
        corrects_a_literal = actual in old.literals - new.literals
        return not corrects_a_literal
    wanted, got = set(FIGURE.findall(failure.expected)), set(FIGURE.findall(failure.actual))
    adds_a_wanted_figure = (wanted - got) & set(new.figures - old.figures)
    removes_a_wrong_figure = (got - wanted) & set(old.figures - new.figures)
    return bool(adds_a_wanted_figure) and not removes_a_wrong_figure


def _is_task_function(function: ast.FunctionDef) -> bool:
    return any(TASK_DECORATOR.match(ast.unparse(each)) for each in function.decorator_list)


def _makes_task(call: ast.Call, task_functions: set[str]) -> bool:
    callee = ast.unparse(call.func)
    if TASK_MAKER.search(callee) or callee.split(".")[0] in task_functions:
        return True
    # A team's own operator, or a function that makes one.
    has_task_id = any(keyword.arg == "task_id" for keyword in call.keywords)
    return has_task_id and not REFERS_TO_TASK.search(callee)


def _is_computed(result: ast.expr) -> bool:
    return any(isinstance(node, ast.Name) for node in ast.walk(result))


def _breadth(handler: ast.ExceptHandler) -> str:
    """Narrow handlers count as one kind, so that a patch may follow an exception that was renamed."""
    caught = ast.unparse(handler.type) if handler.type else "Exception"
    return "except Exception" if re.search(r"\b(Base)?Exception\b", caught) else "except without raise"


def _literal(node: ast.AST | None) -> str | None:
    if not isinstance(node, ast.expr):
        return None
    try:
        return repr(ast.literal_eval(node))
    except (ValueError, TypeError):
        return None


def _as_literal(shown: str) -> str:
    """A value as QA shows it (Python, JSON or bare text), in the spelling of `_literal`."""
    if literal := _literal(read_expression(shown)):
        return literal
    with suppress(ValueError):
        return repr(json.loads(shown))
    return repr(shown)
