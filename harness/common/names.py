"""Dotted Python names."""


def bare(dotted: str) -> str:
    """`airflow.sdk.DAG` gives `DAG`."""
    return dotted.rpartition(".")[2]
