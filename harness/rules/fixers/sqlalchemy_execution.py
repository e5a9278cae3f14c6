"""
Rewrites how statements are run and rows are read for SQLAlchemy 2, in forms that 1.4 knows too.

https://sqlalchemy.org/docs/20/changelog/migration_20.html
"""

import libcst as cst

from harness.rules.cst.tree import string_value
from harness.rules.cst.values import index_of, method_name, possible_values
from harness.rules.library_objects import LibraryObjects
from harness.rules.registry import python_fixer
from harness.rules.source import Source
from harness.rules.support import in_support_function

CONNECTIONS = ("connection", "transaction")
GIVES_TEXT = frozenset({"format", "join", "read", "read_text", "replace", "strip"})


@python_fixer(trigger=r"\.execute\(")
def read_rows_as_mappings(source: Source) -> None:
    objects = LibraryObjects(source)
    rows = [each.value for each in source.tree.find(cst.Subscript) if string_value(index_of(each))]
    for call in source.tree.find(cst.Call):
        match call:
            case cst.Call(func=cst.Name("dict"), args=[cst.Arg(value=row, keyword=None)]):
                rows.append(row)
            case cst.Call(func=cst.Attribute(value=row, attr=cst.Name("keys" | "items" | "values"))):
                rows.append(row)
    for row in rows:
        if objects.held_by(row, "row"):
            source.update(row, lambda current: cst.Attribute(current, cst.Name("_mapping")))
            source.describe("Rows are read by name through `_mapping`")


@python_fixer(trigger=r"select\(\s*\[")
def unpack_columns(source: Source) -> None:
    for call in source.calls(
        "sqlalchemy.select", "sqlalchemy.sql.select", "sqlalchemy.sql.expression.select"
    ):
        if len(call.args) == 1 and isinstance(call.args[0].value, cst.List) and not call.args[0].star:
            source.update(call.args[0], lambda current: current.with_changes(star="*"))
            source.describe("`select` takes its columns one by one")


@python_fixer(trigger=r"\.execute\(")
def execute_statements(source: Source) -> None:
    objects = LibraryObjects(source)
    for call, _ in objects.calls_of("execute", "session"):
        if call.args and _is_text(source, call.args[0].value):
            text = source.imported("sqlalchemy.text", call)
            source.update(call.args[0], lambda current, text=text: _wrapped(current, text))  # type: ignore[misc]
            source.describe("Wrapped a statement in `text`")
    for call, execute in objects.calls_of("execute", "engine", *CONNECTIONS):
        if not call.args or in_support_function(source, call) or not _gather_parameters(source, call):
            continue
        if objects.held_by(execute.value, "engine"):
            source.update(call, _through_a_connection)
            source.describe("Replaced `engine.execute`")
        elif _is_text(source, call.args[0].value):
            source.replace(execute.attr, "exec_driver_sql")
            source.describe("A bare string goes to `exec_driver_sql`")


def _is_text(source: Source, node: cst.CSTNode) -> bool:
    for _, value in possible_values(source, node):
        while isinstance(value, cst.BinaryOperation):
            value = value.left
        if not isinstance(value, cst.BaseString) and method_name(value) not in GIVES_TEXT:
            return False
        if method_name(value) == "join" and not isinstance(value.func.value, cst.BaseString):  # type: ignore[attr-defined]
            return False
    return True


def _gather_parameters(source: Source, call: cst.Call) -> bool:
    """They must now be one tuple, one dict or a list of those. Says whether that holds after the edits."""
    given = call.args[1:]
    if not given:
        return True
    if all(each.keyword for each in given):
        keywords = [each.keyword.value for each in given if each.keyword]
        if keywords in (["parameters"], ["execution_options"], ["parameters", "execution_options"]):
            return True
        source.update(call, lambda current: _with_one_dict(source, current))
        source.describe("The parameters of a statement are one dict")
        return True
    only = source.value_of(given[0].value).node if len(given) == 1 and not given[0].star else None
    is_flat_list = isinstance(only, cst.List) and not all(
        isinstance(each.value, cst.Tuple | cst.Dict) for each in only.elements
    )
    if only is None or is_flat_list or isinstance(only, cst.BaseString | cst.BaseNumber):
        proposal = "Pass one tuple or one dict, or a list of those for several rows."
        source.leftover(call, "SQLAlchemy 2 does not take parameters in this form.", proposal)
        return False
    return True


def _with_one_dict(source: Source, call: cst.Call) -> cst.Call:
    statement, *named = call.args
    keys = [cst.SimpleString(source.quoted(each.keyword.value)) for each in named if each.keyword]
    entries = [cst.DictElement(key, each.value) for key, each in zip(keys, named, strict=True)]
    last = cst.Arg(
        cst.Dict(entries), comma=named[-1].comma, whitespace_after_arg=named[-1].whitespace_after_arg
    )
    return call.with_changes(args=[statement, last])


def _through_a_connection(call: cst.Call) -> cst.Call:
    engine = cst.ensure_type(call.func, cst.Attribute).value
    return call.with_changes(func=cst.Name("execute_and_commit"), args=[cst.Arg(engine), *call.args])


def _wrapped(argument: cst.Arg, function: str) -> cst.Arg:
    return argument.with_changes(value=cst.Call(cst.parse_expression(function), [cst.Arg(argument.value)]))
