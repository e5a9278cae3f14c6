"""
Rewrites removed members of things that still exist, such as `TriggerRule.DUMMY`.

https://github.com/apache/airflow/pull/43349
https://github.com/apache/airflow/pull/41761
"""

import libcst as cst

from harness.rules.cst.names import is_named
from harness.rules.registry import python_fixer
from harness.rules.source import Source


@python_fixer(trigger=r"DUMMY|OR_SKIPPED|configuration")
def rename_members(source: Source) -> None:
    members = source.table("renamed_members")
    for node in source.reads():
        if not (name := source.name_of(node)):
            continue
        for old in [old for old in members if is_named(name, old)]:
            owner, _, member = members[old].rpartition(".")
            if owner.startswith("airflow."):
                source.replace(node, f"{source.imported(owner, node)}.{member}")
            elif isinstance(node, cst.Attribute):
                source.replace(node.attr, member)
            source.describe(f"`{old}` is now `{members[old]}`")
