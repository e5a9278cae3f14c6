"""Tells which classes and arguments of the two sides stand for each other."""

from collections import defaultdict

from harness.common.names import bare
from harness.qa.observation import Task
from harness.records.allowances import Allowances

NewNames = dict[str, str | None]
"""The new name of each argument by its old one, or None if it is gone."""


class Renames:
    def __init__(self, allowances: Allowances) -> None:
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

    def arguments(self, *classes: str) -> NewNames:
        found: NewNames = {}
        for name in ("*", *classes):
            found.update(self._allowances.renamed_arguments.get(bare(name), {}))
        return found

    def added_arguments(self, *classes: str) -> set[str]:
        found: set[str] = set()
        for name in ("*", *classes):
            found.update(self._allowances.added_arguments.get(bare(name), ()))
        return found

    def converts(self, argument: str, legacy: object, target: object) -> bool:
        table = self._allowances.converted_values.get(argument, {})
        return str(legacy) in table and table[str(legacy)] == target

    def renames_variables(self, legacy: str, target: str) -> bool:
        """Whether two commands differ only in the new names of environment variables."""
        renamed = legacy
        for old, new in self._allowances.renamed_variables.items():
            renamed = renamed.replace(old, new)
        return renamed != legacy and renamed == target

    def between(self, legacy: Task, target: Task) -> NewNames:
        """Only those that apply: the target's task has the new name, and was not given the old one."""
        applicable = {}
        for old, new in self.arguments(*reversed(legacy.lineage + target.lineage)).items():
            has_new_name = new is None or new in target.effective or new in target.settings
            if has_new_name and old not in target.given:
                applicable[old] = new
        return applicable
