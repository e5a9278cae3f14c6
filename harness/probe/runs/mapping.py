"""What a task is mapped over."""

from __future__ import annotations

from typing import Any


def expand_input(node: Any) -> Any:
    """The values that a task or a task group is mapped over, or None."""
    if hasattr(node, "_get_specified_expand_input"):
        return node._get_specified_expand_input().value
    if hasattr(node, "_get_expansion_kwargs"):  # 2.3
        return node._get_expansion_kwargs()
    return getattr(getattr(node, "_expand_input", None), "value", None)


def mapped_group(task: Any) -> Any:
    return task.get_closest_mapped_task_group() if hasattr(task, "get_closest_mapped_task_group") else None


def is_mapped(task: Any) -> bool:
    return expand_input(task) is not None or mapped_group(task) is not None
