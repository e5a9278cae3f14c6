"""Looks up, in the installed Airflow and libraries, what code that did not run would use."""
