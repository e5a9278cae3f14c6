from datetime import datetime

from airflow import DAG
from airflow.operators.bash import BashOperator

PAGE_SIZE = int("500")

with DAG("price_feed", start_date=datetime(2024, 1, 1), schedule_interval="0 4 * * *", catchup=False):
    extract = BashOperator(task_id="extract", bash_command="echo price_feed/{{ ds }}")
    load = BashOperator(task_id="load", bash_command="echo loaded", retries=2)
    extract >> load
