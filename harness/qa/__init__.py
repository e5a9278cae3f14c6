"""Runs each DAG on both Airflows and compares. Blind to the review."""
