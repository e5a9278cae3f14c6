"""Finds where DAG code reads the task context, in Jinja and in Python, and words what replaces it."""
