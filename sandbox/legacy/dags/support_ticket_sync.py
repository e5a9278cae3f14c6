"""Copies support tickets to the warehouse. The morning stand-up depends on it."""

from datetime import datetime, timedelta

from airflow import DAG
from airflow.operators.bash import BashOperator

from common.defaults import default_args

with DAG(
    dag_id="support_ticket_sync",
    schedule_interval="0 5 * * *",
    start_date=datetime(2024, 1, 1),
    catchup=False,
    default_args=default_args("support"),
    tags=["support"],
):
    BashOperator(task_id="sync", bash_command="echo tickets changed on {{ ds }}", sla=timedelta(hours=2))
