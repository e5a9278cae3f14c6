"""What every DAG of the data team starts from."""

import logging
from datetime import timedelta

from airflow.models import Variable

log = logging.getLogger(__name__)


def report_failure(context):
    log.error(
        "%s.%s failed for %s",
        context["dag"].dag_id,
        context["task"].task_id,
        context["execution_date"].isoformat(),
    )


def default_args(owner, retries=2):
    return {
        "owner": owner,
        "retries": retries,
        "retry_delay": timedelta(minutes=5),
        "on_failure_callback": report_failure,
    }


def lake_path(*parts):
    bucket = Variable.get("lake_bucket", default_var="spoke-lake-dev")
    return "/".join([f"s3://{bucket}", *parts])
