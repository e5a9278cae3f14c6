"""
Writes out the daily schedule of a DAG that named none, because on Airflow 3 it would never run.

https://github.com/apache/airflow/pull/24842
"""

from harness.rules.registry import python_fixer
from harness.rules.scheduling.sites import NAMES_A_DAG, sites_in
from harness.rules.source import Source


@python_fixer(trigger=NAMES_A_DAG)
def keep_running_daily(source: Source) -> None:
    for site in sites_in(source):
        is_unset = not site.schedule and (site.arguments.complete or not site.spread)
        if is_unset and site.sets_defaults and not site.never_starts:
            timedelta = source.imported("datetime.timedelta", site.call)
            source.add_argument(site.call, "schedule", f"{timedelta}(days=1)")
            source.describe("Wrote out the default schedule of one day")
            source.claim("The DAG still runs once a day, at the same times.")
