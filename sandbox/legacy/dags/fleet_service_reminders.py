"""Books bikes in for service: a full inspection after the weekend, a quick one on other days."""

from datetime import datetime

from airflow import DAG
from airflow.operators.dummy import DummyOperator
from airflow.operators.python import BranchPythonOperator
from airflow.utils.trigger_rule import TriggerRule

from common.defaults import default_args


def choose_inspection(**context):
    return "full_inspection" if context["execution_date"].weekday() == 6 else "quick_inspection"


with DAG(
    dag_id="fleet_service_reminders",
    schedule_interval="@daily",
    start_date=datetime(2024, 1, 6),
    default_args=default_args("fleet"),
    default_view="graph",
    tags=["fleet"],
):
    choose = BranchPythonOperator(task_id="choose_inspection", python_callable=choose_inspection)
    booked = DummyOperator(task_id="booked", trigger_rule=TriggerRule.NONE_FAILED_MIN_ONE_SUCCESS)

    choose >> [DummyOperator(task_id="full_inspection"), DummyOperator(task_id="quick_inspection")] >> booked
