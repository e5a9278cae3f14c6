"""Invoices business accounts on the first of the month, for the month that has ended."""

import pendulum
from airflow.decorators import dag, task
from airflow.models import Variable

from common.defaults import default_args


@dag(
    schedule_interval="0 6 1 * *",
    start_date=pendulum.datetime(2024, 1, 1, tz="Europe/Amsterdam"),
    catchup=False,
    default_args=default_args("billing"),
    tags=["billing"],
)
def billing_monthly_invoices():
    @task
    def countries():
        return sorted(Variable.get("vat_rates", deserialize_json=True))

    @task
    def invoice(country, data_interval_start=None, data_interval_end=None):
        return f"{country}: {data_interval_start:%Y-%m-%d} to {data_interval_end:%Y-%m-%d}"

    invoice.expand(country=countries())


billing_monthly_invoices()
