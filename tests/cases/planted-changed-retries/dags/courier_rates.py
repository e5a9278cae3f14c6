from datetime import datetime

from airflow import DAG
from airflow.operators.bash import BashOperator

with DAG("courier_rates", start_date=datetime(2024, 1, 1), schedule_interval="0 4 * * *", catchup=False):
    extract = BashOperator(task_id="extract", bash_command="echo courier_rates/{{ ds }}")
    load = BashOperator(task_id="load", bash_command="echo loaded", retries=2)
    extract >> load
