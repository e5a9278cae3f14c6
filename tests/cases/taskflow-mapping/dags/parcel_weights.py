import pendulum
from airflow.decorators import dag, task


@dag(start_date=pendulum.datetime(2024, 1, 1), schedule="@hourly", catchup=False)
def parcel_weights():
    @task
    def parcels():
        return [2, 5]

    @task
    def in_grams(kilos):
        return kilos * 1000

    @task
    def total(weights):
        return sum(weights)

    total(in_grams.expand(kilos=parcels()))


parcel_weights()
