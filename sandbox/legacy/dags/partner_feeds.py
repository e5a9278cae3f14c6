"""One DAG for each transit authority that receives our ride counts."""

from datetime import datetime

from airflow import DAG
from airflow.operators.bash import BashOperator

from common.config import load_config
from common.defaults import default_args


def build_feed(partner, feed):
    with DAG(
        dag_id=f"partner_feed_{partner}",
        schedule_interval=feed["schedule"],
        start_date=datetime(2024, 1, 1),
        default_args=default_args("partnerships"),
        tags=["partners"],
    ) as dag:
        BashOperator(task_id="upload", bash_command=feed["command"])
    return dag


for partner, feed in load_config("partners").items():
    globals()[f"partner_feed_{partner}"] = build_feed(partner, feed)
