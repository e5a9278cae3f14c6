"""Deletes rows that are older than we may keep them."""

from datetime import datetime

from airflow import DAG

from common.config import load_config
from common.defaults import default_args
from common.operators import WarehouseOperator

with DAG(
    dag_id="warehouse_retention",
    schedule_interval="0 1 * * 0",
    start_date=datetime(2024, 1, 1),
    catchup=False,
    default_args=default_args("platform"),
    tags=["warehouse"],
):
    for table, days in load_config("warehouse_retention")["keep_days"].items():
        WarehouseOperator(task_id=f"trim_{table}", sql="sql/trim_table.sql", params={"table": table, "days": days})
