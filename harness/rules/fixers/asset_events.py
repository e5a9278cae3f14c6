"""
Reads the `asset` of an event in the context, which used to be its `dataset`, and looks events up by an asset.

https://github.com/apache/airflow/pull/41348
"""

import re

import libcst as cst

from harness.rules.context.jinja import Template
from harness.rules.context.templates import template_fixers
from harness.rules.cst.tree import dotted
from harness.rules.cst.values import index_of, modules_with, sole_string
from harness.rules.document import Document
from harness.rules.registry import python_fixer
from harness.rules.source import Source

EVENTS = r"triggering_(dataset|asset)_events|inlet_events"
ACCESSOR = re.compile(r"""(in|out)let_events(["'][\])])?$""")
KINDS = {"Asset": "Asset", "Dataset": "Asset", "AssetAlias": "AssetAlias", "DatasetAlias": "AssetAlias"}
SUMMARY = "Read the event's `asset`"


@python_fixer(trigger=EVENTS)
def in_python(source: Source) -> None:
    for attribute in source.tree.find(cst.Attribute):
        if _is_dataset_of_event(source, attribute):
            source.replace(attribute.attr, cst.Name("asset"))
            source.describe(SUMMARY)


def _is_dataset_of_event(source: Source, attribute: cst.Attribute) -> bool:
    if attribute.attr.value != "dataset" or dotted(attribute.value) == "self":
        return False
    member = dotted(getattr(source.tree.parent(attribute), "attr", None))
    function = source.tree.enclosing(attribute, cst.FunctionDef)
    reads_events = function is not None and "_events" in source.tree.code(function)
    return member in ("uri", "extra") and reads_events


@python_fixer(trigger="(in|out)let_events")
def look_up_by_asset(source: Source) -> None:
    for subscript in source.tree.find(cst.Subscript):
        key = index_of(subscript)
        text = sole_string(source, key) if key else None
        is_text = text is not None or isinstance(key, cst.FormattedString)
        if not key or not is_text or not ACCESSOR.search(source.tree.code(subscript.value)):
            continue
        if kind := _declared_as(source, text):
            source.replace(key, f"{source.imported(f'airflow.sdk.{kind}', key)}(_key_)", _key_=key)
            source.describe("Looked the events up by their asset or alias, and not by a string")
        else:
            source.leftover(
                subscript,
                "Airflow 3 does not look up a task's events by a string.",
                "Use the `Asset` or `AssetAlias` that the task declares as the key.",
            )


def _declared_as(source: Source, text: str | None) -> str | None:
    """`Asset` or `AssetAlias`, if the code declares just one of them by this name."""
    kinds = set()
    for module in modules_with(source.job.files, "set"):
        for call in module.tree.find(cst.Call):
            kind = KINDS.get((module.name_of(call.func) or "").rpartition(".")[2])
            if kind and text and call.args and sole_string(module, call.args[0].value) == text:
                kinds.add(kind)
    return kinds.pop() if len(kinds) == 1 else None


def in_templates(document: Document, templates: list[Template]) -> None:
    for tag in (tag for template in templates if "_events" in template.text for tag in template.tags):
        for index in range(len(tag.tokens)):
            if tag.attributes(index)[:2] in (["dataset", "uri"], ["dataset", "extra"]):
                tag.replace(index + 2, index + 2, "asset")
                document.describe(SUMMARY)


in_strings, in_files = template_fixers(EVENTS, in_templates)
