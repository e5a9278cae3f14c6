"""Tells a run id that names data from one that must stay the run's real id."""

import re

from harness.rules.document import Document

NAMES_THE_RUN = re.compile(
    r"dag_?run_?id|dagRuns|/runs/|[?&]run_id|run_ids?\s*=\s*[\w\[]+[^\n]*\)|get_task_states|get_dagrun_state"
    r"|\bconf=|parent_|log_url"
    r"|startswith|manual__|__['\"] (not )?in ",
    re.IGNORECASE,
)
OWN_RUN_IDS = re.compile(r"def generate_run_id\b|\bgenerate_run_id\s*=")
RUN_ID = re.compile(r"(^|\.)run_id$")


def keeps_real_run_id(document: Document, name: str, code: str) -> bool:
    """A link, an API call or a test of the prefix would break if it got the id in its old form.

    And where a timetable makes the ids, they never had that form.
    """
    if not RUN_ID.search(name):
        return False
    if any(OWN_RUN_IDS.search(text) for text in document.job.files.values()):
        document.notice("`run_id` is left as it is, because a timetable names the runs in `generate_run_id`.")
        return True
    if not NAMES_THE_RUN.search(code):
        return False
    document.notice(
        "`run_id` is left as it is where it seems to identify the run. On Airflow 3 the id of a scheduled "
        "run holds the time at which it fires, not its logical date."
    )
    return True
