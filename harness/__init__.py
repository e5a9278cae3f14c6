"""Migrate Airflow DAGs and prove that they still behave. The public surface is the command line."""
