"""
Removes `@apply_defaults`, which every operator's constructor has had built in since Airflow 2.0.

https://github.com/apache/airflow/pull/41579
"""

import libcst as cst

from harness.rules.registry import python_fixer
from harness.rules.source import Source


@python_fixer(trigger="apply_defaults")
def remove_decorator(source: Source) -> None:
    for decorator in source.tree.find(cst.Decorator):
        if source.refers_to(decorator.decorator, "apply_defaults"):
            source.remove(decorator)
            source.describe("Removed `@apply_defaults`")
