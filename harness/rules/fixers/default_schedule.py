"""Writes out the daily schedule of a DAG that named none, because on Airflow 3 it would never run."""

from harness.rules.registry import python_fixer
from harness.rules.scheduling.sites import sites_in
from harness.rules.source import Source


@python_fixer(trigger="DAG|[dD]ag")
def keep_running_daily(source: Source) -> None:
    for site in sites_in(source):
        if not site.schedule and site.sets_defaults and (site.arguments.complete or not site.spread):
            timedelta = source.imported("datetime.timedelta", site.call)
            source.add_argument(site.call, "schedule", f"{timedelta}(days=1)")
            source.describe("Wrote out the default schedule of one day")
            source.claim("The DAG still runs once a day, at the same times.")
