"""Puts a formula's code into a Python file."""

import re

import libcst as cst

from harness.rules.context.formulas import atom
from harness.rules.cst.tree import dotted, other_quote
from harness.rules.cst.values import method_name
from harness.rules.source import Source
from harness.rules.support import with_imports

TAKES_ANY_EXPRESSION = (cst.Arg, cst.Assign, cst.AnnAssign, cst.Return, cst.Expr, cst.Index, cst.Lambda)
ELEMENTS = (cst.Element, cst.DictElement, cst.FormattedStringExpression)
LOG_CALL = re.compile(r"^print$|(^|\.)_?(log|logger|logging)\.\w+$", re.IGNORECASE)


def put(source: Source, node: cst.BaseExpression, code: str, **parts: cst.CSTNode) -> None:
    parent = source.tree.parent(node)
    stands_alone = isinstance(parent, TAKES_ANY_EXPRESSION + ELEMENTS) and not getattr(parent, "star", "")
    is_whole_condition = getattr(parent, "test", None) is node
    fits = stands_alone or bool(node.lpar) or (is_whole_condition and " if " not in code)
    source.replace(node, in_style(source, node, code if fits else atom(code)), **parts)


def in_style(source: Source, at: cst.CSTNode, code: str) -> str:
    """With its names imported, and in quotes that suit the file and any f-string around it."""
    around = source.tree.enclosing(at, cst.FormattedString)
    quote = other_quote(around.quote) if around else source.quoted("")[0]
    return with_imports(source, code, at).replace("'", quote)


def is_printed(source: Source, node: cst.CSTNode) -> bool:
    """Whether the value is turned into text as it is."""
    parent = source.tree.parent(node)
    outer = source.tree.parent(parent)
    if isinstance(parent, cst.FormattedStringExpression):
        return not parent.format_spec and parent.conversion != "r"
    if isinstance(parent, cst.Arg) and isinstance(outer, cst.Call):
        is_plain_format = method_name(outer) == "format" and ":%" not in source.tree.code(outer.func)
        return dotted(outer.func) == "str" or is_plain_format
    operation = source.tree.parent(outer) if isinstance(outer, cst.Tuple) else parent
    return isinstance(operation, cst.BinaryOperation) and isinstance(operation.operator, cst.Modulo)


def is_only_logged(source: Source, node: cst.CSTNode) -> bool:
    calls = (each for each in source.tree.ancestors(node) if isinstance(each, cst.Call))
    return any(LOG_CALL.search(dotted(call.func) or "") for call in calls)


def is_target(source: Source, node: cst.CSTNode) -> bool:
    return getattr(source.tree.parent(node), "target", None) is node


def statement_code(source: Source, node: cst.CSTNode) -> str:
    """The simple statement that holds a node, or the head of the compound one."""
    statement = source.tree.statement_of(node)
    head = getattr(statement, "test", None) or getattr(statement, "iter", None)
    return source.tree.code(head or statement)
