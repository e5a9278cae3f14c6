"""Sends riders their week in numbers, on Monday morning."""

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.latest_only import LatestOnlyOperator
from airflow.utils.dates import days_ago

from common.defaults import default_args

with DAG(
    dag_id="marketing_weekly_digest",
    schedule_interval="0 8 * * 1",
    start_date=days_ago(14),
    catchup=False,
    default_args=default_args("marketing", retries=0),
    tags=["marketing"],
):
    # A backfill must never mail riders.
    latest = LatestOnlyOperator(task_id="latest_only")
    latest >> BashOperator(task_id="send", bash_command="echo digest for the week of {{ ds }}")
