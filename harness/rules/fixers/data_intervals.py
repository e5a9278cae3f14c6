"""
Keeps the data intervals of cron and timedelta schedules, by naming the timetable that they used to get.

https://github.com/apache/airflow/pull/47070
"""

import libcst as cst

from harness.rules.cst.tree import dotted
from harness.rules.registry import python_fixer
from harness.rules.scheduling.defaults import kinds_with_intervals
from harness.rules.scheduling.kinds import Kind, kinds_of
from harness.rules.scheduling.sites import NAMES_A_DAG, DagSite, is_converted, is_editable, sites_in
from harness.rules.scheduling.zones import zone_code
from harness.rules.source import Source
from harness.rules.support import spelled

CRON = "airflow.sdk.CronDataIntervalTimetable"
DELTA = "airflow.sdk.DeltaDataIntervalTimetable"


@python_fixer(trigger=NAMES_A_DAG)
def name_timetables(source: Source) -> None:
    for site in sites_in(source):
        given = site.schedule
        if given and is_editable(source, given) and given.name == "schedule":
            _wrap(source, site, given.value)
        elif site.spread and site.sets_defaults and (not given or _needs_more(source, site)):
            _wrap_arguments(source, site, site.spread.value)


def _needs_more(source: Source, site: DagSite) -> bool:
    """For a schedule that stands in a helper's dict, where this fixer cannot change it."""
    assert site.schedule
    name, value, _, home = site.schedule
    return name != "schedule" or bool(kinds_of(home, value) & kinds_with_intervals(source.spec))


def _wrap(source: Source, site: DagSite, schedule: cst.BaseExpression) -> None:
    if isinstance(schedule, cst.IfExp):
        _wrap(source, site, schedule.body)
        _wrap(source, site, schedule.orelse)
        return
    kinds, kept = kinds_of(source, schedule), kinds_with_intervals(source.spec)
    if not kept or not kinds & (kept | Kind.OPAQUE):
        return
    # A variable can be named twice, so a test for None can stand beside its timetable.
    timed = kinds & ~Kind.NONE if dotted(schedule) else kinds
    needs_test = timed != kinds
    if timed == Kind.CRON:
        code = f"{spelled(source, CRON, schedule)}(value, timezone={zone_code(source, site)})"
    elif timed == Kind.DELTA:
        code = f"{spelled(source, DELTA, schedule)}(value)"
    elif Kind.CRON in kept:
        code = f"interval_timetable(value, {zone_code(source, site)})"
        needs_test = False
    else:
        return  # Cron strings had no intervals in this project. QA shows it if this one is a timedelta.
    source.replace(schedule, f"{code} if value else None" if needs_test else code, value=schedule)
    _report(source, f"Wrapped the schedule in `{code.partition('(')[0]}`")


def _wrap_arguments(source: Source, site: DagSite, arguments: cst.BaseExpression) -> None:
    if is_converted(arguments):
        return
    if Kind.CRON in kinds_with_intervals(source.spec):
        source.replace(
            arguments, f"with_interval_schedule(given, {zone_code(source, site)})", given=arguments
        )
        _report(source, "Passed the DAG's `**` arguments through `with_interval_schedule`")
    else:
        source.replace(arguments, "with_schedule(given)", given=arguments)
        source.describe("Passed the DAG's `**` arguments through `with_schedule`")


def _report(source: Source, summary: str) -> None:
    source.describe(summary)
    source.decision(
        "A run still covers the period that has just ended, so `ds` keeps its value. "
        "`adopt: [trigger-timetables]` in harness.yaml takes Airflow 3's default instead."
    )
    source.claim("The compared runs fire at the same times, with the same logical dates and data intervals.")
