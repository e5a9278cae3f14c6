"""
Replaces the call of a small removed function with the expression that the skill gives for it.

https://github.com/apache/airflow/pull/41733
"""

import libcst as cst

from harness.rules.cst.arguments import arguments_of
from harness.rules.registry import python_fixer
from harness.rules.source import Source
from harness.rules.support import with_imports


@python_fixer(trigger="airflow")
def spell_out(source: Source) -> None:
    for name, helper in source.table("removed_helpers").items():
        if name.rpartition(".")[2] not in source.text:
            continue
        for call in source.calls(name):
            given = arguments_of(source, call, helper["parameters"])
            parts: dict[str, cst.CSTNode] = {
                each.name: each.value for each in given if each.node in call.args
            }
            if len(parts) == len(call.args) and parts.keys() == set(helper["parameters"]):
                source.replace(call, with_imports(source, helper["code"], call), **parts)
                source.describe(f"Replaced `{name}`")
