"""Runs inside Airflow (Python 3.7+), in isolation. Imports nothing else from the harness."""
