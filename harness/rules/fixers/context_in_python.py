"""Replaces the context keys and attributes that Airflow 3 removed or may lack, in Python."""

import re
from collections.abc import Iterator
from functools import partial

import libcst as cst

from harness.rules.context.callables import Certainty
from harness.rules.context.flow import CONTEXT_NAMES, Flow, Lookup
from harness.rules.context.phrases import Phrases, removed_attribute
from harness.rules.context.python import in_style, is_only_logged, is_printed, is_target, put, statement_code
from harness.rules.context.run_ids import RUN_ID, keeps_real_run_id
from harness.rules.cst.tree import dotted, string_value
from harness.rules.cst.values import call_of, method_name
from harness.rules.registry import python_fixer
from harness.rules.scheduling.timing import Timing
from harness.rules.source import Source
from harness.rules.support import in_support_function

READS_CONTEXT = r"context|ctx|\*\*|_callback|def (execute|poke)"
HAS_FALLBACK = re.compile(r"logical_date|dag_run|data_interval|\bds\b|_asset_events|\bconf\b")


@python_fixer(trigger=READS_CONTEXT)
def rewrite_lookups(source: Source) -> None:
    flow, timing = Flow(source), Timing(source)
    stored = {
        each.key
        for each in flow.lookups.values()
        if is_target(source, each.node) and flow.holds(each.mapping, each.key)
    }
    known = {name for layer in source.table("context").values() for name in layer}
    for lookup in flow.lookups.values():
        if lookup.key in known - stored and (certainty := flow.holds(lookup.mapping, lookup.key)):
            key_code = partial(flow.key_code, at=lookup.node, mapping=lookup.mapping)
            phrases = Phrases(
                source, timing.at(lookup.node), ("python",), key_code, statement_code(source, lookup.node)
            )
            if not _has_fallback(source, lookup.node) and not _is_real_run_id(
                source, lookup.key, lookup.node
            ):
                _rewrite_lookup(source, flow, phrases, lookup, certainty)


def _rewrite_lookup(
    source: Source, flow: Flow, phrases: Phrases, lookup: Lookup, certainty: Certainty
) -> None:
    node, mapping, key, key_node = lookup
    is_sure = certainty is Certainty.SURELY or dotted(mapping) in CONTEXT_NAMES
    if not is_sure and key in source.table("common_words"):
        return
    if objection := phrases.objection(key):
        source.leftover(node, *objection)
    elif not (code := phrases.code(key)):
        phrases.notice_missing_date(key)
    elif renamed := is_sure and re.fullmatch(re.escape(source.tree.code(mapping)) + r"\[('\w+')\]", code):
        source.replace(key_node, renamed[1].replace("'", getattr(key_node, "quote", "'")))
        phrases.report(key)
    elif _is_isolated(source, flow, node) and "(" in re.sub(r"\.\w+\(", "", code):
        source.leftover(
            node, *(text.format(key=key, code=code) for text in source.table("isolated_callable"))
        )
    else:
        # A caller out of sight may pass a value of its own under this name.
        own = f"{source.tree.code(mapping)}.get('{key}') or "
        put(source, node, code if is_sure or RUN_ID.search(key) else own + code)
        phrases.report(key)


@python_fixer(trigger=r"\bti\b|task_instance|dag_run|\bdag\b|[cC]onnection")
def rewrite_attributes(source: Source) -> None:
    flow, timing = Flow(source), Timing(source)
    names = {
        name.partition("(")[0].partition(".")[2]
        for layer in source.table("context").values()
        for name in layer
    }
    names.update(
        name
        for groups in source.table("removed_attributes").values()
        for each in groups
        for name in each["names"]
    )
    for attribute in source.tree.find(cst.Attribute):
        if attribute.attr.value not in names or not (role := flow.role_of(attribute.value)):
            continue
        if in_support_function(source, attribute) or _has_fallback(source, attribute):
            continue

        def key_code(key: str, role: str = role, attribute: cst.Attribute = attribute) -> str:
            if key in (role, "x"):
                return f"_{key}_"
            code = flow.key_code(key, attribute)
            return f"_ti_.get_template_context()['{key}']" if role == "ti" and code.startswith("<") else code

        phrases = Phrases(
            source, timing.at(attribute), ("python",), key_code, statement_code(source, attribute)
        )
        _rewrite_attribute(source, phrases, attribute, role)


def _rewrite_attribute(source: Source, phrases: Phrases, attribute: cst.Attribute, role: str) -> None:
    name = f"{role}.{attribute.attr.value}"
    node: cst.BaseExpression = attribute
    parts = {f"_{role}_": attribute.value}
    call = call_of(source, attribute)
    if call and len(call.args) < 2 and phrases.entry(called := f"{name}({'x' if call.args else ''})"):
        name, node = called, call
        parts |= {"_x_": call.args[0].value} if call.args else {}
    if _is_real_run_id(source, name, node):
        return
    if objection := phrases.objection(name):
        source.leftover(node, *objection)
    elif code := phrases.code(name, is_printed(source, node) and not is_only_logged(source, node)):
        if is_target(source, node):
            source.leftover(
                node, f"`{name}` cannot be set on Airflow 3.", "Pass the value as an argument instead."
            )
        else:
            put(source, node, code, **parts)
            phrases.report(name)
    elif objection := removed_attribute(source, role, attribute.attr.value):
        source.leftover(node, *objection)


@python_fixer(trigger=r"format\([^)]*\*\*|format_map\(|%\(")
def supply_format_fields(source: Source) -> None:
    """For `"{execution_date}".format(**context)` and `"%(execution_date)s" % context`."""
    flow, timing = Flow(source), Timing(source)
    for mapping, fields in _formatted_with(source):
        key_code = partial(flow.key_code, at=mapping, mapping=mapping)
        phrases = Phrases(source, timing.at(mapping), ("python",), key_code)
        entries = []
        for name in (each for each in fields if flow.holds(mapping, each)):
            if objection := phrases.objection(name):
                source.leftover(mapping, *objection)
            elif code := phrases.code(name):
                entries.append(f"'{name}': {code}")
                phrases.report(name)
        if entries:
            code = in_style(source, mapping, f"{{**_given_, {', '.join(entries)}}}")
            source.replace(mapping, code, _given_=mapping)


def _formatted_with(source: Source) -> Iterator[tuple[cst.BaseExpression, list[str]]]:
    """Each mapping that may fill a string, and the fields that it must then supply."""
    for node in source.tree.find(cst.Call, cst.BinaryOperation):
        if isinstance(node, cst.BinaryOperation) and isinstance(node.operator, cst.Modulo):
            text, mapping, field, given = node.left, node.right, r"%\((\w+)\)", set()
        elif isinstance(node, cst.Call) and method_name(node) in ("format", "format_map") and node.args:
            text, mapping = cst.ensure_type(node.func, cst.Attribute).value, node.args[-1].value
            field, given = r"(?<!\{)\{(\w+)", {dotted(each.keyword) for each in node.args}
        else:
            continue
        fields = re.findall(field, string_value(source.value_of(text).node) or "")
        yield mapping, [name for name in dict.fromkeys(fields) if name not in given]


def _has_fallback(source: Source, node: cst.CSTNode) -> bool:
    parent = source.tree.parent(node)
    if not isinstance(parent, cst.BooleanOperation) or parent.left is not node:
        return False
    is_tolerant = not isinstance(node, cst.Subscript) and not source.tree.code(node).endswith(
        "execution_date"
    )
    return (
        is_tolerant
        and isinstance(parent.operator, cst.Or)
        and bool(HAS_FALLBACK.search(source.tree.code(parent.right)))
    )


def _is_real_run_id(source: Source, name: str, node: cst.CSTNode) -> bool:
    if not RUN_ID.search(name):
        return False
    function = source.tree.enclosing(node, cst.FunctionDef) or source.tree.statement_of(node)
    return is_only_logged(source, node) or keeps_real_run_id(source, name, source.tree.code(function))


def _is_isolated(source: Source, flow: Flow, node: cst.CSTNode) -> bool:
    functions = (each for each in source.tree.ancestors(node) if isinstance(each, cst.FunctionDef))
    return any(use.is_isolated for function in functions for use in flow.uses(function))
