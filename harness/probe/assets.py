"""The assets that a DAG updates and waits for, by what this Airflow tells them apart by."""

from __future__ import annotations

from typing import Any


def is_airflows(value: Any, *class_names: str) -> bool:
    kinds = type(value).__mro__
    return any(kind.__module__.startswith("airflow.") and kind.__name__ in class_names for kind in kinds)


def identity(asset: Any) -> dict[str, str | None]:
    """A dataset is known by its URI. An asset has a name too, and a reference has only one of the two."""
    return {"name": getattr(asset, "name", None), "uri": getattr(asset, "uri", None)}


def updated_by(dag: Any) -> list[Any]:
    outlets = (outlet for task in dag.tasks for outlet in _outlets(task))
    return [outlet for outlet in outlets if is_airflows(outlet, "Dataset", "Asset", "AssetRef")]


def _outlets(task: Any) -> list[Any]:
    """On 1.10 they are a dict of lineage entities."""
    outlets = getattr(task, "outlets", None)
    return outlets if isinstance(outlets, list) else []
