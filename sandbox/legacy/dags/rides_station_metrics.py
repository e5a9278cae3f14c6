"""Refreshes the station dashboard whenever new rides have been loaded."""

from datetime import datetime

from airflow import DAG
from airflow.datasets import Dataset

from common.defaults import default_args
from common.operators import WarehouseOperator

with DAG(
    dag_id="rides_station_metrics",
    schedule=[Dataset("warehouse://rides/completed")],
    start_date=datetime(2024, 1, 1),
    catchup=False,
    default_args=default_args("rides"),
    tags=["rides"],
):
    WarehouseOperator(task_id="refresh", sql="REFRESH MATERIALIZED VIEW rides.station_metrics", role="analyst")
