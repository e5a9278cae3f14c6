"""What the two versions of a DAG declare."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from harness.qa.compare.comparison import ABSENT, Comparison, Place, as_text, equal, is_empty, leaves
from harness.qa.compare.renames import Renames
from harness.qa.observation import Dag, Task
from harness.records.evidence import Area

DECLARED = "the skill declares this change"
RESOLVED_IN_A_RUN = re.compile(r"\{\{|\{%|<output of |<param ")


class Definitions:
    def __init__(self, renames: Renames, executed: set[str], rendered: set[tuple[str, str]]) -> None:
        """`executed` are the tasks, and `rendered` the fields of tasks, that runs have compared."""
        self._renames = renames
        self._executed = executed
        self._rendered = rendered

    def compare(self, dag_id: str, legacy: Dag, target: Dag) -> Iterator[Comparison]:
        place = Place(Area.DEFINITION, dag_id)
        yield from _settings(place, legacy.settings, target.settings)
        yield place.compare("tags", list(legacy.tags), [tag for tag in target.tags if tag in legacy.tags])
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
        if self._renames.is_alias(legacy, target):
            yield place.same("operator")
        else:
            operator = place.differs("operator", legacy.operator, target.operator)
            yield operator.accepted(DECLARED) if self._renames.is_declared(legacy, target) else operator
        renamed = self._renames.between(legacy, target)
        # A setting that an argument of the operator has become is compared with that argument.
        taken_over = {renamed[name] for name in legacy.given.keys() & renamed.keys()} & legacy.settings.keys()
        settings = {name: value for name, value in legacy.settings.items() if name not in taken_over}
        added = self._renames.added_arguments(*legacy.lineage, *target.lineage)
        for each in _settings(place, settings, target.settings):
            if each.subject in added or self._renames.converts(each.subject, each.expected, each.actual):
                yield each.accepted(DECLARED)
            elif not (
                "mapped over" in each.subject and _has_template(each) and place.task_id in self._executed
            ):
                yield each
        yield from self._arguments(place, legacy, target, renamed, added)

    def _arguments(
        self, place: Place, legacy: Task, target: Task, renamed: dict[str, str | None], added: set[str]
    ) -> Iterator[Comparison]:
        """Those that either side sets. Defaults are Airflow's to change, except which connection is used."""
        pairs = {name: renamed.get(name, name) for name in legacy.given}
        old_names = {new: old for old, new in renamed.items() if new and old in legacy.effective}
        connections = [name for name, value in legacy.effective.items() if name.endswith("conn_id") and value]
        spelled_out = [
            name if name in legacy.effective else old_names.get(name, name) for name in target.given
        ]
        for name in (*spelled_out, *legacy.changed, *target.changed, *connections):
            new = name if name in target.given else renamed.get(name, name)
            if name in legacy.effective and new in target.effective and new not in pairs.values():
                pairs.setdefault(name, new)
        for name, new in sorted(pairs.items()):
            if new is None:
                yield place.compare(f"argument {name}", legacy.given[name], ABSENT).accepted(DECLARED)
            else:
                yield from self._argument(place, name, new, legacy, target)
        for name in sorted(target.given.keys() - pairs.values()):
            if place.task_id not in self._executed and not is_empty(target.given[name]):
                comparison = place.compare(f"argument {name}", ABSENT, target.given[name])
                yield comparison.accepted(DECLARED) if name in added else comparison

    def _argument(
        self, place: Place, name: str, new: str, legacy: Task, target: Task
    ) -> Iterator[Comparison]:
        effective = (legacy.effective.get(name), target.effective.get(new, target.settings.get(new, ABSENT)))
        expected, actual = legacy.given.get(name, effective[0]), target.given.get(new, effective[1])
        comparison = place.compare(f"argument {name}", expected, actual)
        if expected == actual or (is_empty(expected) and (is_empty(actual) or actual is ABSENT)):
            yield place.same("arguments")
        elif _has_template(comparison) and (place.task_id, name) in self._rendered:
            return
        elif place.task_id in self._executed and (actual is ABSENT or name == "python_callable"):
            return  # whatever it did has been compared
        elif actual is not ABSENT and not is_empty(effective[0]) and _is_kept_alike(name, legacy, *effective):
            yield place.same("arguments")
        elif _has_template(comparison) and actual is not ABSENT and _same_but_for_templates(expected, actual):
            yield place.not_exercised(f"argument {name}", "it was changed, and renders on neither side")
        elif self._renames.converts(name, expected, actual) or (
            new != name and is_reshaped(expected, actual)
        ):
            yield comparison.accepted(DECLARED)
        else:
            yield comparison


def _is_kept_alike(name: str, legacy: Task, before: Any, after: Any) -> bool:
    """Whether the operators hold the same. A newer one may keep in a list what an older one kept bare."""
    return equal(before, after) or (name not in legacy.given and equal([before], after))


def is_reshaped(expected: Any, actual: Any) -> bool:
    """Whether every value has moved into another structure."""
    return isinstance(actual, dict | list) and not Counter(leaves(expected)) - Counter(leaves(actual))


def _settings(place: Place, legacy: dict[str, Any], target: dict[str, Any]) -> Iterator[Comparison]:
    for name, expected in legacy.items():
        actual = target.get(name)
        # Where an older Airflow has no such setting, it is None.
        unset = not expected and not actual
        yield place.same("settings") if unset or expected == actual else place.compare(name, expected, actual)


def _has_template(comparison: Comparison) -> bool:
    return bool(RESOLVED_IN_A_RUN.search(as_text([comparison.expected, comparison.actual])))


def _same_but_for_templates(expected: Any, actual: Any) -> bool:
    before, after = (re.sub(r"\{\{.*?\}\}|\{%.*?%\}", "", as_text(value)) for value in (expected, actual))
    return before == after
