"""How many instances a mapped task gets."""

from __future__ import annotations

from collections.abc import Mapping, Sized
from typing import Any, Callable

LengthOf = Callable[[Any], int]
"""Of a task's output."""


def expand_input(node: Any) -> Any:
    """The values that a task or a task group is mapped over, or None."""
    if hasattr(node, "_get_specified_expand_input"):
        return node._get_specified_expand_input().value
    if hasattr(node, "_get_expansion_kwargs"):  # 2.3
        return node._get_expansion_kwargs()
    return getattr(getattr(node, "_expand_input", None), "value", None)


def mapped_group(task: Any) -> Any:
    return task.get_closest_mapped_task_group() if hasattr(task, "get_closest_mapped_task_group") else None


def instances(task: Any, length_of: LengthOf) -> int | None:
    """None if the task is not mapped."""
    inputs = [each for each in map(expand_input, (task, mapped_group(task))) if each is not None]
    if not inputs:
        return None
    count = 1
    for each in inputs:
        factors = each.values() if isinstance(each, Mapping) else [each]
        for factor in factors:
            count *= _length(factor, length_of)
    return count


def _length(value: Any, length_of: LengthOf) -> int:
    kind = type(value).__name__
    if kind == "MapXComArg":
        return _length(value.arg, length_of)
    if kind in ("ZipXComArg", "ConcatXComArg"):
        lengths = [_length(each, length_of) for each in value.args]
        if kind == "ConcatXComArg":
            return sum(lengths)
        return min(lengths) if type(value.fillvalue).__name__ == "ArgNotSet" else max(lengths)
    return len(value) if isinstance(value, Sized) else length_of(value.operator)
