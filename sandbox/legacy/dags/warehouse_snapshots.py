"""Keeps a nightly copy of the station and bike tables."""

from datetime import datetime

from airflow import DAG

from common.defaults import default_args
from common.operators import WarehouseOperator

# No schedule is given, so this runs once a day.
with DAG("warehouse_snapshots", start_date=datetime(2024, 1, 1), default_args=default_args("platform")):
    for table in ("stations", "bikes"):
        WarehouseOperator(
            task_id=f"snapshot_{table}",
            sql=f"CREATE TABLE history.{table}_{{{{ ds_nodash }}}} AS SELECT * FROM fleet.{table}",
        )
