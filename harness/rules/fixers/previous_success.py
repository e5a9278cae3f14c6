"""
Keeps `prev_start_date_success is None` true on a first run: on Airflow 3 these values are lazy proxies.

https://github.com/apache/airflow/pull/45813
"""

import re

import libcst as cst

from harness.rules.context.jinja import Template
from harness.rules.context.templates import template_fixers
from harness.rules.cst.values import is_none, possible_values
from harness.rules.document import Document
from harness.rules.registry import python_fixer
from harness.rules.source import Source

LAZY = r"prev_(start_date|end_date|data_interval_start|data_interval_end)_success"
SUMMARY = "Turned the proxy of a missing previous run into None"


@python_fixer(trigger=LAZY)
def in_python(source: Source) -> None:
    for comparison in source.tree.find(cst.Comparison):
        target = comparison.comparisons[0]
        if isinstance(target.operator, cst.Is | cst.IsNot) and is_none(target.comparator):
            codes = [source.tree.code(value.node) for value in possible_values(source, comparison.left)]
            if any(re.search(LAZY, code) for code in codes) and "None" not in codes:
                source.replace(comparison.left, "(_value_ or None)", _value_=comparison.left)
                source.describe(SUMMARY)


def in_templates(document: Document, templates: list[Template]) -> None:
    for tag, index in (each for template in templates for each in template.variables()):
        following = " ".join(tag.value(index + step) for step in (1, 2, 3))
        is_tested = re.match(r"is (not )?none|\| (ds|ts)", following)
        is_guarded = tag.template.text.count(tag.value(index)) > 1 and tag.value(index + 1) == "|"
        if re.fullmatch(LAZY, tag.value(index)) and is_tested and not is_guarded:
            tag.replace(index, index, f"({tag.value(index)} or None)")
            document.describe(SUMMARY)


in_strings, in_files = template_fixers(LAZY, in_templates)
