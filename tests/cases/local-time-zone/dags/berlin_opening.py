import pendulum
from airflow import DAG
from airflow.operators.python import PythonOperator


def hours(data_interval_start, data_interval_end):
    return int(data_interval_end.timestamp() - data_interval_start.timestamp()) // 3600


with DAG(
    "berlin_opening",
    start_date=pendulum.datetime(2024, 1, 1, tz="Europe/Berlin"),
    schedule_interval="0 6 * * *",
):
    PythonOperator(task_id="hours", python_callable=hours)
