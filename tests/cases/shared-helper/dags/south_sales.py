from datetime import datetime

from airflow import DAG
from sales_tasks import export

with DAG("south_sales", start_date=datetime(2024, 1, 1), schedule_interval="0 3 * * *", catchup=False):
    export("south")
