"""Fetches the payment provider's settlement files on working days."""

from datetime import datetime

from airflow import DAG
from airflow.operators.bash_operator import BashOperator

from common.defaults import default_args

dag = DAG(
    "billing_payouts",
    schedule_interval="0 7 * * 1-5",
    start_date=datetime(2024, 1, 1),
    default_args=default_args("billing", retries=4),
    max_active_runs=1,
    tags=["billing"],
)

fetch = BashOperator(task_id="fetch_settlements", bash_command="scripts/fetch_settlements.sh", dag=dag)
reconcile = BashOperator(
    task_id="reconcile",
    bash_command="echo reconciling {{ execution_date.strftime('%G-W%V') }}",
    dag=dag,
)

fetch >> reconcile
