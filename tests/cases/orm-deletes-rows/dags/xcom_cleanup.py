from datetime import datetime

from airflow import DAG
from airflow.decorators import task
from airflow.models import XCom
from airflow.utils.session import create_session

with DAG("xcom_cleanup", start_date=datetime(2024, 1, 1), schedule="@weekly", catchup=False):
    @task
    def purge():
        with create_session() as session:
            return session.query(XCom).filter(XCom.dag_id == "retired").delete()

    purge()
