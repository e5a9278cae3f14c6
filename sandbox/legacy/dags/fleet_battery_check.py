"""Every half hour, lists the electric bikes whose battery needs a swap."""

from datetime import datetime, timedelta

from airflow import DAG
from airflow.models import Variable
from airflow.operators.python import PythonOperator

from common.defaults import default_args

READINGS = {"B-1041": 64, "B-1187": 12, "B-2230": 19}


def find_low_batteries():
    threshold = int(Variable.get("low_battery_percent", default_var=15))
    return sorted(bike for bike, percent in READINGS.items() if percent < threshold)


def plan_swaps(ti, ts):
    return {"window": ts, "bikes": ti.xcom_pull(task_ids="find_low_batteries")}


with DAG(
    dag_id="fleet_battery_check",
    schedule_interval=timedelta(minutes=30),
    start_date=datetime(2024, 1, 1),
    catchup=False,
    default_args=default_args("fleet"),
    tags=["fleet"],
):
    find = PythonOperator(task_id="find_low_batteries", python_callable=find_low_batteries)
    find >> PythonOperator(task_id="plan_swaps", python_callable=plan_swaps)
