"""Refunds one ride. Support triggers it by hand, with the ride's id."""

from datetime import datetime

from airflow.decorators import dag, task
from airflow.models.param import Param
from airflow.operators.python import get_current_context


@dag(
    schedule_interval=None,
    start_date=datetime(2024, 1, 1),
    params={"ride_id": Param("R-000000", type="string"), "percent": Param(100, type="integer", maximum=100)},
    tags=["support"],
)
def support_refund_request():
    @task
    def refund():
        context = get_current_context()
        return {**context["params"], "booked_on": context["ds"]}

    refund()


support_refund_request()
