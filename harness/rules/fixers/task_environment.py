"""
Renames `AIRFLOW_CTX_EXECUTION_DATE`, which tasks and their scripts read from the environment.

https://github.com/apache/airflow/pull/43902
"""

from harness.rules.document import Document
from harness.rules.registry import text_fixer
from harness.rules.scheduling.kinds import Kind
from harness.rules.scheduling.timing import Timing

OLD, NEW = "AIRFLOW_CTX_EXECUTION_DATE", "AIRFLOW_CTX_LOGICAL_DATE"


@text_fixer("*", "*.py", trigger=f"{OLD}|{NEW}")
def rename_variable(document: Document) -> None:
    if OLD in document.text:
        document.text = document.text.replace(OLD, NEW)
        document.describe(f"Renamed `{OLD}` to `{NEW}`")
    line = document.text.count("\n", 0, document.text.index(NEW)) + 1
    if Timing(document).at(line) & Kind.DATELESS and "run_after" not in document.text:
        document.leftover(
            line,
            f"`{NEW}` is not set on a run that has no logical date, which this DAG can have.",
            "Pass the date to the task as `{{ (dag_run.logical_date or dag_run.run_after) | ts }}`.",
        )


@text_fixer("*", "*.py", trigger="AIRFLOW_CTX_DAG_RUN_ID")
def point_out_run_id(document: Document) -> None:
    document.notice(
        "`AIRFLOW_CTX_DAG_RUN_ID` of a scheduled run now holds the time at which it fires, "
        "not its logical date."
    )
