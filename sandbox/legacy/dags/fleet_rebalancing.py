"""Plans the vans that move bikes back to empty stations, city by city."""

from datetime import datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.utils.task_group import TaskGroup

from common.config import load_config
from common.defaults import default_args

config = load_config("rebalancing")

with DAG(
    dag_id="fleet_rebalancing",
    schedule_interval=config["schedule"],
    start_date=datetime(2024, 1, 1),
    catchup=False,
    concurrency=4,
    default_args=default_args("fleet"),
    tags=["fleet"],
):
    for city, vans in config["vans"].items():
        with TaskGroup(city):
            forecast = BashOperator(task_id="forecast", bash_command=f"echo demand in {city} on {{{{ next_ds }}}}")
            forecast >> BashOperator(task_id="route", bash_command=f"echo routing {vans} vans")
