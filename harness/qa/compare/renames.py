"""Tells which classes and arguments of the two sides stand for each other."""

import re
from collections import defaultdict
from typing import Any

from packaging.version import Version

from harness.common.names import bare
from harness.qa.compare.comparison import equal
from harness.qa.compare.reshaping import is_reshaped
from harness.qa.observation import Task
from harness.records.allowances import Allowances, LegacyDefault

DECLARED = "the skill declares this change"

NewNames = dict[str, str | None]
"""The new name of each argument by its old one, or None if it is gone."""


class Renames:
    def __init__(self, allowances: Allowances, legacy_version: str) -> None:
        self._legacy_version = legacy_version
        self._allowances = allowances
        self._successors = defaultdict(set)
        for old, new in allowances.renamed_classes.items():
            self._successors[bare(old)].add(bare(new))

    def is_alias(self, legacy: Task, target: Task) -> bool:
        """Whether the target's class is the legacy one, or what a deprecated one did nothing but inherit."""
        if legacy.is_airflows != target.is_airflows:
            return False
        if legacy.is_airflows:
            return target.operator in map(bare, legacy.lineage)
        return target.operator == legacy.operator

    def class_becomes(self, legacy: str, target: str) -> bool:
        return target in self._successors.get(legacy, ())

    def operator_becomes(self, legacy: Task, target: Task) -> bool:
        """A class of the team's does not pass for one of Airflow's by having its name."""
        return any(
            _is_class_of(legacy, old) and _is_class_of(target, new)
            for old, new in self._allowances.renamed_classes.items()
        )

    def arguments(self, *classes: str) -> NewNames:
        found: NewNames = {}
        for name in ("*", *classes):
            found.update(self._allowances.renamed_arguments.get(bare(name), {}))
        return found

    def adds(self, legacy: Task, target: Task, argument: str, value: Any) -> bool:
        """Whether the target's task has to be given this value to behave as before."""
        classes, allowances = _class_names(legacy, target), self._allowances
        defaults = [each for name in classes for each in allowances.legacy_defaults.get(name, ())]
        defaults = [each for each in defaults if each.argument == argument]
        if defaults:
            return any(self._held(default) and equal(default.value, value) for default in defaults)
        is_added = any(argument in allowances.added_arguments.get(name, ()) for name in classes)
        return is_added and argument not in self.nested_arguments(legacy, target).values()

    def _held(self, default: LegacyDefault) -> bool:
        return default.before is None or Version(self._legacy_version) < Version(default.before)

    def nested_arguments(self, legacy: Task, target: Task) -> dict[str, str]:
        found: dict[str, str] = {}
        for name in _class_names(legacy, target):
            found.update(self._allowances.nested_arguments.get(name, {}))
        return found

    def reshapes(self, legacy: Task, target: Task, name: str, values: dict[str, Any], actual: Any) -> bool:
        """Whether a renamed argument has moved into `actual`. `values` are the legacy task's arguments."""
        renamed = self.between(legacy, target)
        if not renamed.get(name):
            return False
        sources = {old: values[old] for old, new in renamed.items() if new == renamed[name] and old in values}
        return is_reshaped(name, sources, actual)

    def converts(self, argument: str, legacy: object, target: object) -> bool:
        table = self._allowances.converted_values.get(argument, {})
        return str(legacy) in table and table[str(legacy)] == target

    def renames_variables(self, legacy: str, target: str) -> bool:
        """Whether two commands differ only in the new names of environment variables."""
        renamed = legacy
        for old, new in self._allowances.renamed_variables.items():
            renamed = re.sub(rf"(?<![A-Z0-9_]){re.escape(old)}(?!\w)", new, renamed)
        return renamed != legacy and renamed == target

    def between(self, legacy: Task, target: Task) -> NewNames:
        """Only those that apply: the target's task has the new name, and was not given the old one."""
        applicable = {}
        for old, new in self.arguments(*reversed(legacy.lineage + target.lineage)).items():
            has_new_name = new is None or new in target.effective or new in target.settings
            if has_new_name and old not in target.given:
                applicable[old] = new
        return applicable


def _class_names(legacy: Task, target: Task) -> list[str]:
    return ["*", *map(bare, legacy.lineage + target.lineage)]


def _is_class_of(task: Task, declared: str) -> bool:
    return task.operator == bare(declared) and task.is_airflows == declared.startswith("airflow.")
