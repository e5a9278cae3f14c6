"""Writes out `catchup=True` where a DAG relied on it, because Airflow 3 defaults to False."""

import libcst as cst

from harness.rules.arguments import entries_of
from harness.rules.registry import python_fixer
from harness.rules.scheduling.defaults import catches_up
from harness.rules.scheduling.kinds import Kind, kinds_at
from harness.rules.scheduling.sites import Site, sites_in
from harness.rules.source import Source
from harness.rules.tree import walk


@python_fixer(trigger="DAG|[dD]ag")
def keep_catching_up(source: Source) -> None:
    for site in sites_in(source) if catches_up(source.mandate) else ():
        if site.arguments.get("catchup") or not site.sets_defaults or not kinds_at(site) & Kind.TIMED:
            continue
        if not site.arguments.complete and (spread := site.spread):
            if _already_defaulted(source, spread):
                continue
            merged = f"{{{source.quoted('catchup')}: True, **given}}"
            source.replace(spread.value, merged, given=spread.value)
        elif _has_start_date(site):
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


def _already_defaulted(source: Source, spread: cst.Arg) -> bool:
    """Also inside a call that only converts the schedule."""
    dicts = (each for each in walk(spread) if isinstance(each, cst.Dict | cst.Name))
    return any(entries_of(source, each).get("catchup") for each in dicts)


def _has_start_date(site: Site) -> bool:
    if site.arguments.get("start_date") or not site.arguments.get("dag_id"):
        return True
    if not (defaults := site.arguments.get("default_args")):
        return False
    entries = entries_of(defaults.module, defaults.value)
    return not entries.complete or entries.get("start_date") is not None
