"""Loads the past hour's rides from the lake."""

from datetime import datetime

from airflow import DAG, Dataset

from common.defaults import default_args
from common.operators import WarehouseOperator

with DAG(
    dag_id="rides_hourly_ingest",
    schedule_interval="@hourly",
    start_date=datetime(2024, 1, 1),
    max_active_runs=2,
    default_args=default_args("rides"),
    tags=["rides"],
):
    WarehouseOperator(
        task_id="load_rides",
        sql="sql/load_rides.sql",
        outlets=[Dataset("warehouse://rides/completed")],
    )
