"""The settings of a DAG or a task: what the scheduler goes by, whatever the operator."""

from collections.abc import Iterator
from typing import Any

from harness.qa.compare.comparison import ABSENT, Comparison, Place, equal

UNSET_IS_NOT_OFF = frozenset(
    "is_paused_upon_creation max_active_runs max_active_tasks max_active_tis_per_dag "
    "max_active_tis_per_dagrun".split()
)
"""For these None means the deployment's default, or no limit."""


def compare(place: Place, legacy: dict[str, Any], target: dict[str, Any]) -> Iterator[Comparison]:
    for name, expected in legacy.items():
        actual = target.get(name)
        if _is_off_on_both_sides(name, expected, actual) or is_the_same_number(expected, actual):
            yield place.same("settings")
        else:
            yield place.compare(name, expected, actual).summed_up_as("settings")


def only_on_the_target(place: Place, legacy: dict[str, Any], target: dict[str, Any]) -> Iterator[Comparison]:
    for name in sorted(target.keys() - legacy.keys()):
        if target[name]:
            yield place.compare(name, ABSENT, target[name])


def _is_off_on_both_sides(name: str, expected: Any, actual: Any) -> bool:
    """Where an older Airflow has no such setting, it is None."""
    return not expected and not actual and name not in UNSET_IS_NOT_OFF


def is_the_same_number(expected: Any, actual: Any) -> bool:
    """Such as 60 and 60.0, but not 1 and True."""
    return {type(expected), type(actual)} <= {int, float} and equal(float(expected), float(actual))
