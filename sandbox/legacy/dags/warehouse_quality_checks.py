"""Counts the day's rows in the core tables, once revenue is booked."""

from datetime import datetime

from airflow import DAG
from airflow.sensors.external_task_sensor import ExternalTaskSensor

from common.defaults import default_args
from common.operators import WarehouseOperator

with DAG(
    dag_id="warehouse_quality_checks",
    schedule_interval="30 2 * * *",
    start_date=datetime(2024, 1, 1),
    default_args=default_args("platform"),
    tags=["warehouse"],
):
    booked = ExternalTaskSensor(
        task_id="wait_for_revenue",
        external_dag_id="billing_daily_revenue",
        external_task_id="book_revenue",
        mode="reschedule",
    )
    for table in ("finance.revenue", "rides.completed"):
        booked >> WarehouseOperator(
            task_id=f"count_{table.split('.')[1]}", sql="sql/count_rows.sql", params={"table": table}
        )
