from datetime import datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.python import BranchPythonOperator


def choose(execution_date, **_):
    return "full" if execution_date.isoweekday() == 7 else "delta"


with DAG("weekly_rollup", start_date=datetime(2024, 1, 1), schedule_interval="@daily", catchup=False):
    loads = [BashOperator(task_id=kind, bash_command=f"echo {kind} {{{{ ds }}}}") for kind in ("full", "delta")]
    done = BashOperator(task_id="done", bash_command="echo done", trigger_rule="none_failed_min_one_success")
    BranchPythonOperator(task_id="choose", python_callable=choose) >> loads >> done
