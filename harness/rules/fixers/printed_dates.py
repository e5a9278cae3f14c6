"""
Keeps the ISO 8601 text that a context date had with the pendulum of Airflow before 2.8.1.

https://github.com/apache/airflow/pull/36281
"""

import re

import libcst as cst

from harness.rules.context.flow import ContextFlow
from harness.rules.context.formulas import atom
from harness.rules.context.jinja import Tag, Template
from harness.rules.context.python import is_only_logged, is_printed
from harness.rules.context.templates import template_fixers
from harness.rules.cst.tree import string_value
from harness.rules.cst.values import method_name, possible_values
from harness.rules.document import Document
from harness.rules.registry import python_fixer
from harness.rules.source import Source

DATE_KEY = r"(next_|prev_)?execution_date|logical_date|data_interval_(start|end)"
FIRST_WITH_A_SPACE = (2, 8, 1)


@python_fixer(trigger=DATE_KEY)
def in_python(source: Source) -> None:
    if source.legacy >= FIRST_WITH_A_SPACE:
        return
    flow = ContextFlow(source)
    for node in source.tree.find(cst.Name, cst.Subscript, cst.Call, cst.BinaryOperation):
        if is_printed(source, node) and not is_only_logged(source, node) and _is_date(flow, source, node):
            is_sum = isinstance(node, cst.BinaryOperation)
            source.replace(node, "(_date_).isoformat()" if is_sum else "_date_.isoformat()", _date_=node)
            source.describe("Printed the date with `isoformat()`")
        elif isinstance(node, cst.Call) and method_name(node) == "format" and node.args:
            method = cst.ensure_type(node.func, cst.Attribute)
            pattern = string_value(node.args[0].value)
            if _is_classic_format(source, pattern) and _is_date(flow, source, method.value):
                source.replace(method.attr, cst.Name("strftime"))
                source.describe("Replaced `format` with `strftime`")


def _is_date(flow: ContextFlow, source: Source, node: cst.CSTNode, hops: int = 6) -> bool:
    if not hops or (isinstance(node, cst.Name) and not source.scopes.is_read(node)):
        return False
    return all(_is_date_value(flow, source, value, hops - 1) for _, value in possible_values(source, node))


def _is_date_value(flow: ContextFlow, source: Source, value: cst.CSTNode, hops: int) -> bool:
    if lookup := flow.lookups.get(value):
        return bool(re.fullmatch(DATE_KEY, lookup.key) and flow.holds(lookup.mapping, lookup.key))
    match value:
        case cst.Param(name=cst.Name(name)) if re.fullmatch(DATE_KEY, name) and value in source.tree.order:
            function = source.scopes.scope_of(value.name)
            return isinstance(function, cst.FunctionDef | cst.Lambda) and bool(flow.receives(function, name))
        case cst.BinaryOperation(operator=cst.Add() | cst.Subtract()):
            return "delta" in source.tree.code(value.right) and _is_date(flow, source, value.left, hops)
        case cst.Call(func=cst.Attribute(attr=cst.Name(method), value=owner)):
            return method in source.table("methods_that_give_dates") and _is_date(flow, source, owner, hops)
    return False


def _is_classic_format(document: Document, pattern: str | None) -> bool:
    """The pendulum of Airflow 1.10 took the codes of `strftime` in `format`."""
    return document.legacy < (2,) and "%" in (pattern or "")


def in_templates(document: Document, templates: list[Template]) -> None:
    if document.legacy >= FIRST_WITH_A_SPACE or "render_template_as_native_obj" in document.text:
        return
    for tag, first in (each for template in templates for each in template.variables()):
        if not re.fullmatch(DATE_KEY, tag.value(first)):
            continue
        first, last = _date_expression(document, tag, first)
        if tag.is_printed(first, last):
            is_sum = atom(tag.text(first, last)) != tag.text(first, last)
            left, right = ("(", ")") if is_sum else ("", "")
            tag.replace(first, first, left + tag.value(first))
            tag.append(last, f"{right} | ts")
            document.describe("Printed the date with `| ts`")
        elif tag.attributes(last) == ["format"] and _is_classic_format(document, tag.value(last + 4)):
            tag.replace(last + 2, last + 2, "strftime")
            document.describe("Replaced `format` with `strftime`")


def _date_expression(document: Document, tag: Tag, first: int) -> tuple[int, int]:
    """The first and last token of the longest expression around a date that is still a date."""
    last = first
    while True:
        following, names = tag.value(last + 1), tag.attributes(last + 2)
        calls_method = following == "." and tag.value(last + 2) in document.table("methods_that_give_dates")
        adds_delta = following in ("+", "-") and names and "delta" in names[-1]
        is_enclosed = tag.value(first - 1) == "(" and following == ")"
        if calls_method:
            end = tag.closing(last + 3)
        elif adds_delta:
            end = tag.closing(last + 3 + 2 * len(names))
        elif is_enclosed and tag.tokens[first - 2].kind != "name":  # After a name, the brackets are a call's.
            first, end = first - 1, last + 1
        else:
            end = None
        if end is None:
            return first, last
        last = end


in_strings, in_files = template_fixers(DATE_KEY, in_templates)
