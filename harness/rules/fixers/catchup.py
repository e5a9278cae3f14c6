"""
Writes out `catchup=True` where a DAG relied on it, because Airflow 3 defaults to False.

https://github.com/apache/airflow/pull/47354
"""

import libcst as cst

from harness.rules.cst.arguments import entries_of
from harness.rules.registry import python_fixer
from harness.rules.scheduling.defaults import catches_up
from harness.rules.scheduling.kinds import Kind, kinds_at
from harness.rules.scheduling.sites import NAMES_A_DAG, is_converted, sites_in
from harness.rules.source import Source


@python_fixer(trigger=NAMES_A_DAG)
def keep_catching_up(source: Source) -> None:
    if not catches_up(source.spec):
        return
    for site in sites_in(source):
        relies_on_default = site.sets_defaults and not site.arguments.get("catchup")
        if not relies_on_default or not kinds_at(site) & Kind.TIMED:
            continue
        spread = site.spread
        if spread and not site.arguments.complete:
            if _already_defaulted(source, spread.value):
                continue
            merged = f"{{{source.quoted('catchup')}: True, **given}}"
            source.replace(spread.value, merged, given=spread.value)
        elif site.has_start_date:
            own = site.schedule.node if site.schedule and site.schedule.node in site.call.args else None
            source.add_argument(site.call, "catchup", "True", after=own)
        else:
            source.leftover(
                site.call,
                "This DAG caught up from its tasks' start dates. Airflow 3 needs one on the DAG for that.",
                "Give the DAG its earliest task's `start_date` and `catchup=True`, or set `catchup=False`.",
            )
            continue
        source.describe("Added `catchup=True`")
        source.decision(
            "Missed periods are still run, as they were. On a new database that means every period since "
            "`start_date`. `adopt: [no-catchup]` in harness.yaml takes Airflow 3's default instead."
        )
        source.claim("The first scheduled runs are the same as before.")


def _already_defaulted(source: Source, arguments: cst.BaseExpression) -> bool:
    if isinstance(arguments, cst.Dict):
        return any(
            entry.node in arguments.elements
            for entry in entries_of(source, arguments)
            if entry.name == "catchup"
        )
    return is_converted(arguments)
