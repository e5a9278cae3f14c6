"""The least DAG that needs migrating."""


def small_dag(dag_id, before="", command="'echo {{ execution_date }}'"):
    return f"""\
from datetime import datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
{before}
with DAG("{dag_id}", start_date=datetime(2024, 1, 1), schedule_interval="@daily") as dag:
    BashOperator(task_id="say", bash_command={command})
"""
