"""Airflow environments, isolation and the probe's client."""
