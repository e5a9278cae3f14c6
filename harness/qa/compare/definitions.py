"""What the two versions of a DAG declare."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from harness.qa.compare.comparison import ABSENT, Comparison, Place, as_text, equal, is_empty, leaves
from harness.qa.compare.renames import NewNames, Renames
from harness.qa.observation import Dag, Task
from harness.records.evidence import Area

DECLARED = "the skill declares this change"
RESOLVED_IN_A_RUN = re.compile(r"\{\{|\{%|<output of |<param ")
JINJA_TAG = re.compile(r"\{\{.*?\}\}|\{%.*?%\}")


class Definitions:
    def __init__(self, renames: Renames, executed: set[str], rendered: set[tuple[str, str]]) -> None:
        """`executed` are the tasks, and `rendered` the fields of tasks, that runs have compared."""
        self._renames = renames
        self._executed = executed
        self._rendered = rendered

    def compare(self, dag_id: str, legacy: Dag, target: Dag) -> Iterator[Comparison]:
        place = Place(Area.DEFINITION, dag_id)
        yield from _settings(place, legacy.settings, target.settings)
        yield place.compare("tags", list(legacy.tags), _without_added_tags(legacy, target))
        for task_id in sorted(legacy.tasks.keys() | target.tasks.keys()):
            here = place._replace(task_id=task_id)
            if task_id not in target.tasks:
                yield here.differs("task", "this task", "no such task")
            elif task_id not in legacy.tasks:
                yield here.differs("task", "no such task", "a new task")
            else:
                yield from self._task(here, legacy.tasks[task_id], target.tasks[task_id])

    def _task(self, place: Place, legacy: Task, target: Task) -> Iterator[Comparison]:
        yield place.compare("upstream tasks", list(legacy.upstream), list(target.upstream))
        yield self._operator(place, legacy, target)
        renamed = self._renames.between(legacy, target)
        added = self._renames.added_arguments(*legacy.lineage, *target.lineage)
        yield from self._task_settings(place, legacy, target, renamed, added)
        pairs = _paired_arguments(legacy, target, renamed)
        for name, new in sorted(pairs.items()):
            if new is None:
                yield place.compare(f"argument {name}", legacy.given[name], ABSENT).accepted(DECLARED)
            else:
                yield from self._argument(place, name, new, legacy, target)
        for name in sorted(target.given.keys() - pairs.values()):
            yield from self._new_argument(place, name, target.given[name], added)

    def _operator(self, place: Place, legacy: Task, target: Task) -> Comparison:
        if self._renames.is_alias(legacy, target):
            return place.same("operator")
        difference = place.differs("operator", legacy.operator, target.operator)
        if self._renames.class_becomes(legacy.operator, target.operator):
            return difference.accepted(DECLARED)
        return difference

    def _task_settings(
        self, place: Place, legacy: Task, target: Task, renamed: NewNames, added: set[str]
    ) -> Iterator[Comparison]:
        # A setting that an argument of the operator has become is compared with that argument.
        once_arguments = {new for old, new in renamed.items() if old in legacy.given}
        settings = {name: value for name, value in legacy.settings.items() if name not in once_arguments}
        for each in _settings(place, settings, target.settings):
            if each.subject in added or self._renames.converts(each.subject, each.expected, each.actual):
                yield each.accepted(DECLARED)
            elif not self._is_mapping_compared_in_a_run(each):
                yield each

    def _argument(
        self, place: Place, name: str, new: str, legacy: Task, target: Task
    ) -> Iterator[Comparison]:
        held_before = legacy.effective.get(name)
        held_after = target.effective.get(new, target.settings.get(new, ABSENT))
        expected, actual = legacy.given.get(name, held_before), target.given.get(new, held_after)
        comparison = place.compare(f"argument {name}", expected, actual)
        if expected == actual or _is_empty_on_both_sides(comparison):
            yield place.same("arguments")
        elif self._is_compared_as_rendered(name, comparison) or self._is_compared_by_effect(name, comparison):
            return
        elif actual is not ABSENT and _is_held_alike(held_before, held_after, name in legacy.given):
            yield place.same("arguments")
        elif _differs_only_in_jinja(comparison):
            yield place.not_exercised(f"argument {name}", "it was changed, and renders on neither side")
        elif self._renames.converts(name, expected, actual) or is_reshaped(name, new, expected, actual):
            yield comparison.accepted(DECLARED)
        else:
            yield comparison

    def _new_argument(self, place: Place, name: str, value: Any, added: set[str]) -> Iterator[Comparison]:
        if self._was_executed(place) or is_empty(value):
            return
        comparison = place.compare(f"argument {name}", ABSENT, value)
        yield comparison.accepted(DECLARED) if name in added else comparison

    def _was_executed(self, place: Place) -> bool:
        return place.task_id in self._executed

    def _is_mapping_compared_in_a_run(self, setting: Comparison) -> bool:
        is_mapping = "mapped over" in setting.subject
        return is_mapping and _has_template(setting) and self._was_executed(setting.place)

    def _is_compared_as_rendered(self, name: str, argument: Comparison) -> bool:
        return _has_template(argument) and (argument.place.task_id, name) in self._rendered

    def _is_compared_by_effect(self, name: str, argument: Comparison) -> bool:
        """Whatever a dropped argument or another function did, the task's runs have shown."""
        is_dropped = argument.actual is ABSENT
        return (is_dropped or name == "python_callable") and self._was_executed(argument.place)


def _without_added_tags(legacy: Dag, target: Dag) -> list[str]:
    return [tag for tag in target.tags if tag in legacy.tags]


def _paired_arguments(legacy: Task, target: Task, renamed: NewNames) -> NewNames:
    """Those that either side sets. Defaults are Airflow's to change, except which connection is used."""
    pairs = {name: renamed.get(name, name) for name in legacy.given}
    old_names = {new: old for old, new in renamed.items() if new and old in legacy.effective}
    set_by_target = [name if name in legacy.effective else old_names.get(name, name) for name in target.given]
    connections = [name for name, value in legacy.effective.items() if name.endswith("conn_id") and value]
    for name in (*set_by_target, *legacy.changed, *target.changed, *connections):
        new = name if name in target.given else renamed.get(name, name)
        is_on_both_sides = name in legacy.effective and new in target.effective
        if is_on_both_sides and new not in pairs.values():
            pairs.setdefault(name, new)
    return pairs


def _is_empty_on_both_sides(argument: Comparison) -> bool:
    return is_empty(argument.expected) and (is_empty(argument.actual) or argument.actual is ABSENT)


def _is_held_alike(before: Any, after: Any, was_given: bool) -> bool:
    """Whether the operators hold the same. A newer one may keep in a list what an older one kept bare."""
    if is_empty(before):
        return False
    return equal(before, after) or (not was_given and equal([before], after))


def _differs_only_in_jinja(argument: Comparison) -> bool:
    if argument.actual is ABSENT or not _has_template(argument):
        return False
    return JINJA_TAG.sub("", as_text(argument.expected)) == JINJA_TAG.sub("", as_text(argument.actual))


def is_reshaped(name: str, new: str, expected: Any, actual: Any) -> bool:
    """Whether every value of a renamed argument has moved into another structure."""
    if new == name or not isinstance(actual, dict | list):
        return False
    return Counter(leaves(expected)) <= Counter(leaves(actual))


def _settings(place: Place, legacy: dict[str, Any], target: dict[str, Any]) -> Iterator[Comparison]:
    for name, expected in legacy.items():
        actual = target.get(name)
        if expected == actual or _is_unset_on_both_sides(expected, actual):
            yield place.same("settings")
        else:
            yield place.compare(name, expected, actual)


def _is_unset_on_both_sides(expected: Any, actual: Any) -> bool:
    """Where an older Airflow has no such setting, it is None."""
    return not expected and not actual


def _has_template(comparison: Comparison) -> bool:
    return bool(RESOLVED_IN_A_RUN.search(as_text([comparison.expected, comparison.actual])))
