"""
Keeps tests of a run's type: Airflow 3 split `manual` in two, and renamed `dataset_triggered`.

https://github.com/apache/airflow/pull/63733
"""

import re

import libcst as cst

from harness.rules.context.jinja import Template
from harness.rules.context.python import in_style
from harness.rules.context.templates import template_fixers
from harness.rules.cst.tree import dotted, string_value
from harness.rules.cst.values import possible_values
from harness.rules.document import Document
from harness.rules.registry import python_fixer
from harness.rules.source import Source

COLLECTIONS = (cst.List, cst.Tuple, cst.Set)
MEMBERSHIP = {cst.Equal: "in", cst.NotEqual: "not in", cst.Is: "in", cst.IsNot: "not in"}
SPLIT = "`manual` now also matches `operator_triggered`"
RENAMED = "`dataset_triggered` is now `asset_triggered`"


@python_fixer(trigger="dataset_triggered|DATASET_TRIGGERED")
def rename_dataset_triggered(source: Source) -> None:
    for attribute in source.references("DagRunType.DATASET_TRIGGERED"):
        source.replace(cst.ensure_type(attribute, cst.Attribute).attr, cst.Name("ASSET_TRIGGERED"))
        source.describe(RENAMED)
    for string in source.tree.find(cst.SimpleString):
        if string.raw_value.rstrip("_") == "dataset_triggered" and re.search("run_type|run_id", source.text):
            source.replace(string, string.value.replace("dataset", "asset"))
            source.describe(RENAMED)


@python_fixer(trigger="run_type")
def include_operator_triggered(source: Source) -> None:
    for comparison in source.tree.find(cst.Comparison):
        target, *more = comparison.comparisons
        sides = (comparison.left, target.comparator)
        run_type, other = sides if _is_run_type(source, sides[0]) else reversed(sides)
        if more or not _is_run_type(source, run_type):
            continue
        listed = source.value_of(other).node
        if type(target.operator) in MEMBERSHIP and _type_named(source, other) == "manual":
            test = MEMBERSHIP[type(target.operator)]
            code = in_style(source, comparison, f"_type_ {test} (_manual_, 'operator_triggered')")
            source.replace(comparison, code, _type_=run_type, _manual_=other)
            source.describe(SPLIT)
        elif isinstance(listed, COLLECTIONS) and listed in source.tree.order:
            members = {_type_named(source, each.value): each for each in listed.elements}
            if "manual" in members and "operator_triggered" not in members:
                added = cst.Element(cst.SimpleString(in_style(source, listed, "'operator_triggered'")))
                source.rewrite.after[members["manual"]] = [added]
                source.describe(SPLIT)


def _is_run_type(source: Source, node: cst.CSTNode) -> bool:
    values = (source.tree.code(value.node) for value in possible_values(source, node))
    return any(re.search(r"""\.run_type(\.value)?\)?$""", code) for code in values)


def _type_named(source: Source, node: cst.CSTNode) -> str | None:
    member = re.search(r"DagRunType\.(\w+)", dotted(node) or "")
    return member[1].lower() if member else string_value(source.value_of(node).node)


def in_templates(document: Document, templates: list[Template]) -> None:
    for tag in (tag for template in templates for tag in template.tags if "run_type" in tag.text()):
        for index, token in enumerate(tag.tokens):
            named = token.value[1:-1] if token.kind == "string" else None
            if named == "dataset_triggered":
                tag.replace(index, index, "'asset_triggered'")
                document.describe(RENAMED)
            elif named != "manual" or "operator_triggered" in tag.text():
                continue
            elif tag.value(index - 1) in ("==", "!=") and "run_type" in tag.text(max(index - 4, 0), index):
                test = "in" if tag.value(index - 1) == "==" else "not in"
                gap = "" if tag.tokens[index - 2].end < tag.tokens[index - 1].start else " "
                tag.replace(index - 1, index, f"{gap}{test} ('manual', 'operator_triggered')")
                document.describe(SPLIT)
            elif re.search(r"run_type\s+(not\s+)?in\s*[(\[][^)\]]*$", tag.text(0, index)):
                tag.append(index, ", 'operator_triggered'")
                document.describe(SPLIT)


in_strings, in_files = template_fixers("run_type", in_templates)
