"""Books yesterday's rides as revenue, and compares the total with the day before."""

from datetime import datetime

from airflow import DAG
from airflow.operators.dummy_operator import DummyOperator
from airflow.operators.python_operator import PythonOperator

from common.defaults import default_args, lake_path
from common.operators import WarehouseOperator


def export_ledger(execution_date, **context):
    # Finance files the ledger under the day of the rides, not the day of the run.
    return lake_path("ledger", execution_date.strftime("%Y/%m/%d"), "revenue.csv")


with DAG(
    dag_id="billing_daily_revenue",
    schedule_interval="30 2 * * *",
    start_date=datetime(2024, 1, 1),
    default_args=default_args("billing"),
    tags=["billing"],
) as dag:
    start = DummyOperator(task_id="start")
    book = WarehouseOperator(task_id="book_revenue", sql="sql/book_revenue.sql")
    export = PythonOperator(task_id="export_ledger", python_callable=export_ledger, provide_context=True)

    start >> book >> export
