"""
Reports SLAs, which Airflow 3 accepts and then discards.

https://github.com/apache/airflow/pull/42285
"""

import libcst as cst

from harness.rules.cst.arguments import Argument
from harness.rules.cst.constructions import constructions, default_args_in
from harness.rules.cst.tree import dotted
from harness.rules.own_arguments import is_own
from harness.rules.registry import python_fixer
from harness.rules.source import Source

PROPOSAL = (
    "Give the DAG `deadline=DeadlineAlert(reference=DeadlineReference.DAGRUN_QUEUED_AT, interval=..., "
    "callback=AsyncCallback(...))`, and remove `{name}`. A deadline watches the whole run, not one task, "
    "and the triggerer must be able to import its callback. If nobody acts on a miss, only remove `{name}`."
)


@python_fixer(trigger=r"\bsla(_miss_callback)?\b")
def report_slas(source: Source) -> None:
    found: dict[cst.CSTNode, Argument] = {}
    for made in constructions(source):
        name = "sla_miss_callback" if made.is_dag else "sla"
        if (made.is_dag or made.is_task) and name not in made.intercepted:
            found |= {each.node: each for each in made.arguments if each.name == name}
    for entries in default_args_in(source):
        found |= {each.node: each for each in entries if each.name == "sla"}
    for assignment in source.tree.find(cst.Assign):
        target = assignment.targets[0].target
        if isinstance(target, cst.Attribute) and target.attr.value == "sla_miss_callback":
            found[assignment] = Argument(target.attr.value, assignment.value, assignment, source)
    for argument in found.values():
        if not is_own(source, argument):
            continue
        if dotted(argument.value) == "None":
            source.remove(argument.node)
            source.describe(f"Removed `{argument.name}`, which was None")
        else:
            message = f"Airflow 3 discards `{argument.name}`, so nobody would hear of a late run."
            source.leftover(argument.node, message, PROPOSAL.format(name=argument.name))
