"""
Reads the `asset` of an event in the context, which used to be its `dataset`.

https://github.com/apache/airflow/pull/41348
"""

import libcst as cst

from harness.rules.context.jinja import Template
from harness.rules.context.templates import template_fixers
from harness.rules.cst.tree import dotted
from harness.rules.document import Document
from harness.rules.registry import python_fixer
from harness.rules.source import Source

EVENTS = r"triggering_(dataset|asset)_events|inlet_events"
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


def in_templates(document: Document, templates: list[Template]) -> None:
    for tag in (tag for template in templates if "_events" in template.text for tag in template.tags):
        for index in range(len(tag.tokens)):
            if tag.attributes(index)[:2] in (["dataset", "uri"], ["dataset", "extra"]):
                tag.replace(index + 2, index + 2, "asset")
                document.describe(SUMMARY)


in_strings, in_files = template_fixers(EVENTS, in_templates)
