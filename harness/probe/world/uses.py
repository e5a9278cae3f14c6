"""Reads what running code is about to do with a value, so that a made-up one can fit."""

from __future__ import annotations

import ast
import bisect
import contextlib
import dis
import functools
import re
from collections import defaultdict
from pathlib import Path
from types import CodeType, FrameType
from typing import Iterator

TRUTH, EQUALITY, MEMBERSHIP, ORDER = "truth", "equality", "membership", "order"
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LEAVING = (ast.Return, ast.Break, ast.Continue)
RAISING_FUNCTION = re.compile(r"_?(raise|exit|fail|abort)(_\w+)?")


class SourceLine:
    """What is known of one line of source."""

    def __init__(self) -> None:
        self.wanted: dict[str, bool] = {}
        """For each kind of test on it, the outcome with which the work goes on."""
        self.steers_a_loop = False
        self.is_in_while = False
        self.tested_names: set[str] = set()
        """Those that a condition of its function looks at."""
        self.optional_names: set[str] = set()
        """Those that its function holds against None."""
        self.handlers: list[ast.ExceptHandler] = []
        """Of the innermost `try` around it."""
        self.checked_class: str | None = None


def line_at(frame: FrameType) -> SourceLine:
    return _lines(frame.f_code.co_filename)[frame.f_lineno]


def unpacked_into(frame: FrameType) -> int:
    """How many values the running instruction takes from a collection. One, unless it unpacks."""
    instruction = _from_here(frame)[0]
    if instruction.opname == "UNPACK_SEQUENCE":
        return int(instruction.argval)
    if instruction.opname == "UNPACK_EX":
        after_the_star, before_the_star = divmod(instruction.argval, 256)
        return int(before_the_star + 1 + after_the_star)
    return 1


def stored_as(frame: FrameType) -> str | None:
    """The variable that the result of the running instruction goes into."""
    for instruction in _from_here(frame)[1:]:
        if instruction.opname.startswith(("STORE_FAST", "STORE_NAME", "STORE_DEREF")):
            names = instruction.argval
            return str(names[0] if isinstance(names, tuple) else names)
        if instruction.opname not in ("COPY", "DUP_TOP"):
            break
    return None


def caught_classes(frame: FrameType, handler: ast.ExceptHandler) -> list[type]:
    if handler.type is None:
        return [Exception]
    with contextlib.suppress(Exception):  # the clause says what is wrong with it when an error gets there
        clause = compile(ast.Expression(handler.type), "<except>", "eval")
        found = eval(clause, frame.f_globals, dict(frame.f_locals))
        classes = found if isinstance(found, tuple) else (found,)
        return [kind for kind in classes if issubclass(kind, Exception)]
    return []


@functools.lru_cache(maxsize=None)
def tree_of(filename: str) -> ast.Module:
    try:
        return ast.parse(Path(filename).read_bytes())
    except (OSError, SyntaxError):  # code that was compiled from text under a file's name
        return ast.parse("")


def conditions_in(tree: ast.AST) -> Iterator[ast.expr]:
    for node in ast.walk(tree):
        if isinstance(node, (ast.If, ast.IfExp, ast.While, ast.Assert)):
            yield node.test
        elif isinstance(node, ast.comprehension):
            yield from node.ifs


def last_name(node: ast.AST | None) -> str | None:
    return getattr(node, "attr", None) or getattr(node, "id", None)


def is_none(node: ast.AST) -> bool:
    return getattr(node, "value", False) is None


def _from_here(frame: FrameType) -> list[dis.Instruction]:
    offsets, instructions = _instructions(frame.f_code)
    position = bisect.bisect_right(offsets, frame.f_lasti) - 1
    return instructions[position : position + 3]


@functools.lru_cache(maxsize=None)
def _instructions(code: CodeType) -> tuple[list[int], list[dis.Instruction]]:
    instructions = [each for each in dis.get_instructions(code) if each.opname != "EXTENDED_ARG"]
    return [each.offset for each in instructions], instructions


@functools.lru_cache(maxsize=None)
def _lines(filename: str) -> dict[int, SourceLine]:
    reader = _LineReader()
    # Outer nodes come first, so what an inner one says stands.
    for node in ast.walk(tree_of(filename)):
        reader.read(node)
    return reader.lines


class _LineReader:
    def __init__(self) -> None:
        self.lines: dict[int, SourceLine] = defaultdict(SourceLine)
        self._in_a_for: set[int] = set()
        self._before_a_raise: set[ast.AST] = set()

    def read(self, node: ast.AST) -> None:
        block = getattr(node, "body", None)
        if isinstance(block, list) and len(block) > 1 and isinstance(block[-1], ast.Raise):
            self._before_a_raise.add(block[-2])
        if isinstance(node, FUNCTIONS):
            self._function(node)
        elif isinstance(node, ast.While):
            self._while(node)
        elif isinstance(node, (ast.For, ast.AsyncFor)):
            self._in_a_for |= _line_numbers(node)
        elif isinstance(node, ast.If):
            self._if(node)
        elif isinstance(node, (ast.IfExp, ast.Assert)):
            self._want(node.test, True)
        elif isinstance(node, ast.comprehension):
            for condition in node.ifs:
                self._want(condition, True)
        elif isinstance(node, ast.Try) and node.handlers:
            for line in self._lines_of(*node.body):
                line.handlers = node.handlers

    def _function(self, function: ast.AST) -> None:
        tested, optional = set(), set()
        for condition in conditions_in(function):
            for node in ast.walk(condition):
                if isinstance(node, ast.Name):
                    tested.add(node.id)
                elif isinstance(node, ast.Compare) and is_none(node.comparators[0]):
                    subject = getattr(node.left, "target", node.left)  # of `:=`
                    optional.add(getattr(subject, "id", ""))
        for line in self._lines_of(function):
            line.tested_names, line.optional_names = tested, optional

    def _while(self, loop: ast.While) -> None:
        self._want(loop.test, True)
        for line in self._lines_of(loop):
            line.is_in_while = True
        for line in self._lines_of(loop.test):
            line.steers_a_loop = True

    def _if(self, node: ast.If) -> None:
        only_alternative_raises = node in self._before_a_raise or _raises(node.orelse)
        is_guard = (_raises(node.body) or _ends_in(node.body, *LEAVING)) and not only_alternative_raises
        self._want(node.test, not is_guard)
        may_raise = _raises(node.body) or only_alternative_raises
        may_leave = any(_ends_in(block, ast.Break, ast.Return) for block in (node.body, node.orelse))
        leaves_a_for = may_leave and node.lineno in self._in_a_for
        for line in self._lines_of(node.test):
            line.steers_a_loop = leaves_a_for or (line.is_in_while and not may_raise)

    def _want(self, test: ast.expr, outcome: bool) -> None:
        if isinstance(test, ast.BoolOp):
            for operand in test.values:
                self._want(operand, outcome)
        elif isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
            self._want(test.operand, not outcome)
        else:
            for line in self._lines_of(test):
                line.wanted = {**_outcomes(test, outcome), **line.wanted}
                line.checked_class = line.checked_class or _checked_class(test)

    def _lines_of(self, *nodes: ast.AST) -> list[SourceLine]:
        return [self.lines[number] for number in _line_numbers(*nodes)]


def _outcomes(test: ast.expr, outcome: bool) -> dict[str, bool]:
    if not isinstance(test, ast.Compare):
        return {TRUTH: outcome}
    operator = test.ops[0]
    if isinstance(operator, (ast.In, ast.NotIn)):
        return dict.fromkeys((EQUALITY, MEMBERSHIP), outcome == isinstance(operator, ast.In))
    if isinstance(operator, (ast.Eq, ast.NotEq)):
        return {EQUALITY: outcome == isinstance(operator, ast.Eq)}
    return {ORDER: outcome}


def _checked_class(test: ast.expr) -> str | None:
    if not isinstance(test, ast.Call) or getattr(test.func, "id", None) != "isinstance" or len(test.args) < 2:
        return None
    classes = getattr(test.args[1], "elts", None) or [test.args[1]]
    return getattr(classes[0], "id", None)


def _raises(block: list[ast.stmt]) -> bool:
    """By itself, or through a function that is named so."""
    if not _ends_in(block, ast.Expr):
        return _ends_in(block, ast.Raise)
    called = getattr(vars(block[-1])["value"], "func", None)
    return bool(RAISING_FUNCTION.fullmatch(last_name(called) or ""))


def _ends_in(block: list[ast.stmt], *kinds: type) -> bool:
    return bool(block) and isinstance(block[-1], kinds)


def _line_numbers(*nodes: ast.AST) -> set[int]:
    return {getattr(inner, "lineno", 0) for node in nodes for inner in ast.walk(node)}
