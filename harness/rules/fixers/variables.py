"""
Moves `Variable` and `Connection` to the SDK, and their calls with them.

https://github.com/apache/airflow/pull/49278
"""

import libcst as cst

from harness.rules.context.jinja import Template
from harness.rules.context.templates import template_fixers
from harness.rules.cst.arguments import arguments_of
from harness.rules.cst.names import Module
from harness.rules.cst.tree import dotted, string_value, walk
from harness.rules.cst.values import method_name, possible_values
from harness.rules.document import Document
from harness.rules.own_arguments import is_own, rename_argument
from harness.rules.registry import python_fixer
from harness.rules.source import Source
from harness.rules.support import in_support_function

SDK_METHODS = {"Variable": ("get", "set", "delete", "setdefault", "update"), "Connection": ("get",)}
MISSING = "airflow.sdk.exceptions.AirflowRuntimeError"


@python_fixer(trigger="Variable|get_connection_from_secrets")
def rename_calls(source: Source) -> None:
    for call in source.calls("Variable.get"):
        default = arguments_of(source, call).get("default_var")
        if default and is_own(source, default):
            rename_argument(source, default, "default")
            source.describe("Renamed `default_var` to `default`")
    for call in source.calls("Variable.setdefault"):
        if source.legacy < (2, 2):
            _name_third_argument(source, call, "deserialize_json")
        source.replace(call.func, "variable_setdefault")
        source.describe("Replaced `Variable.setdefault`")
    for old, new in (("Variable.update", "set"), ("Connection.get_connection_from_secrets", "get")):
        for call in source.calls(old):
            if new == "set":
                _name_third_argument(source, call, "serialize_json")
            source.replace(cst.ensure_type(call.func, cst.Attribute).attr, cst.Name(new))
            source.describe(f"Replaced `{old}` with `{new}`")


def _name_third_argument(source: Source, call: cst.Call, name: str) -> None:
    """If it is passed by position: the new function takes `description` there."""
    if third := arguments_of(source, call, ["", "", "?"]).get("?"):
        rename_argument(source, third, name)


@python_fixer(trigger=r"Variable\.set\b")
def store_text(source: Source) -> None:
    """The database used to call `str` on the value. The SDK refuses anything else."""
    third = "serialize_json" if source.legacy < (2, 2) else "description"
    for call in source.calls("Variable.set"):
        if in_support_function(source, call):
            continue
        arguments = arguments_of(source, call, ["key", "value", third, "serialize_json"])
        if as_json := arguments.get("serialize_json"):
            rename_argument(source, as_json, "serialize_json")
        value = arguments.get("value")
        may_be_serialised = as_json and dotted(as_json.value) != "False"
        if value and not may_be_serialised and not _is_text(source, value.value):
            source.replace(value.value, "str(_value_)", _value_=value.value)
            source.describe("Stored the Variable's value as text")


def _is_text(source: Source, node: cst.CSTNode) -> bool:
    return all(
        string_value(value) is not None
        or isinstance(value, cst.FormattedString | cst.ConcatenatedString)
        or method_name(value) in source.table("methods_that_give_text")
        or dotted(getattr(value, "func", None)) == "str"
        for _, value in possible_values(source, node)
    )


@python_fixer(trigger=r"except.*(Key|Lookup)Error|suppress\(")
def catch_missing_variable(source: Source) -> None:
    for block in source.tree.find(cst.Try):
        caught = [name for handler in block.handlers for name in walk(handler.type or cst.Ellipsis())]
        _widen(source, block.body, caught)
    for call in source.calls("contextlib.suppress"):
        if block_with := source.tree.enclosing(call, cst.With):
            _widen(source, block_with.body, [each.value for each in call.args])


def _widen(source: Source, body: cst.CSTNode, caught: list[cst.CSTNode] | list[cst.BaseExpression]) -> None:
    names = {dotted(each): each for each in caught}
    error = names.get("KeyError") or names.get("LookupError")
    catches_new_error = any("AirflowRuntimeError" in (name or "") for name in names)
    if not error or catches_new_error or not _can_miss(source, body):
        return
    new = source.imported(MISSING, error)
    holder = source.tree.parent(error)
    if isinstance(holder, cst.ExceptHandler):
        source.replace(error, f"({dotted(error)}, {new})")
    else:
        source.rewrite.after[holder].append(type(holder)(cst.parse_expression(new)))  # type: ignore[call-arg]
    source.describe("Caught the error that a missing Variable now raises")


def _can_miss(source: Module, body: cst.CSTNode, hops: int = 3) -> bool:
    """Whether the code, or a function that it calls, reads a Variable with no default."""
    for call in (each for each in walk(body) if isinstance(each, cst.Call)):
        home, function = source.value_of(call.func)
        if source.refers_to(call.func, "Variable.get"):
            if not arguments_of(source, call, ["key", "default"]).get("default"):
                return True
        elif hops and isinstance(function, cst.FunctionDef) and _can_miss(home, function.body, hops - 1):
            return True
    return False


@python_fixer(trigger="Variable|Connection")
def import_from_sdk(source: Source) -> None:
    """Not where the class is also used as a table of the database."""
    for name, methods in SDK_METHODS.items():
        uses = [
            use for use in source.references(name) if (source.name_of(use) or "").startswith("airflow.models")
        ]
        members = [dotted(getattr(source.tree.parent(use), "attr", None)) for use in uses]
        imports = [each for each in source.scopes.all if each.imported and _is_model(each.imported, name)]
        sdk_suffices = all(member in methods for member in members)
        has_work = uses or (imports and name == "Variable")
        if not sdk_suffices or not has_work:
            continue
        for binding in imports:
            alias = "" if binding.name == name else f" as {binding.name}"
            source.remove(binding.node)
            source.insert_after(binding.owner, f"from airflow.sdk import {name}{alias}")
            source.describe(f"Imported `{name}` from `airflow.sdk`")
        for use in (use for use in uses if isinstance(use, cst.Attribute)):
            has_name = any(each.name == name for each in imports)
            source.replace(use, name if has_name else source.imported(f"airflow.sdk.{name}", use))
            source.describe(f"Imported `{name}` from `airflow.sdk`")


def _is_model(imported: str, name: str) -> bool:
    return imported.startswith("airflow.models.") and imported.endswith(f".{name}")


def in_templates(document: Document, templates: list[Template]) -> None:
    for tag in (tag for template in templates for tag in template.tags if "var." in tag.text()):
        for index, token in enumerate(tag.tokens):
            if token.value == "default_var" and tag.value(index + 1) == "=":
                tag.replace(index, index, "default")
                document.describe("Renamed `default_var` to `default`")


in_strings, in_files = template_fixers("default_var", in_templates)
