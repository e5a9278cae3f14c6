"""Tells which classes and arguments of the two sides stand for each other."""

from collections import defaultdict

from harness.qa.observation import Task
from harness.records.allowances import Allowances


def _bare(dotted: str) -> str:
    return dotted.rpartition(".")[2]


class Renames:
    def __init__(self, allowances: Allowances) -> None:
        self._allowances = allowances
        self._successors = defaultdict(set)
        for old, new in allowances.renamed_classes.items():
            self._successors[_bare(old)].add(_bare(new))

    def is_alias(self, legacy: Task, target: Task) -> bool:
        """Whether the target's class is the legacy one, or what a deprecated one did nothing but inherit."""
        ours = [name.startswith("airflow.") for name in (legacy.lineage[0], target.lineage[0])]
        names = map(_bare, legacy.lineage) if all(ours) else [legacy.operator]
        return ours[0] == ours[1] and target.operator in names

    def is_declared(self, legacy: Task, target: Task) -> bool:
        return self.class_becomes(legacy.operator, target.operator)

    def class_becomes(self, legacy: str, target: str) -> bool:
        return target in self._successors.get(legacy, ())

    def arguments(self, *classes: str) -> dict[str, str | None]:
        """Old name to new, or to None if it is gone."""
        table = self._allowances.renamed_arguments
        return {old: new for name in ("*", *classes) for old, new in table.get(_bare(name), {}).items()}

    def added_arguments(self, *classes: str) -> set[str]:
        table = self._allowances.added_arguments
        return {added for name in ("*", *classes) for added in table.get(_bare(name), ())}

    def converts(self, argument: str, legacy: object, target: object) -> bool:
        table = self._allowances.converted_values.get(argument, {})
        return str(legacy) in table and table[str(legacy)] == target

    def renames_variables(self, legacy: str, target: str) -> bool:
        """Whether two commands differ only in the new names of environment variables."""
        renamed = legacy
        for old, new in self._allowances.renamed_variables.items():
            renamed = renamed.replace(old, new)
        return legacy != renamed == target

    def between(self, legacy: Task, target: Task) -> dict[str, str | None]:
        """Only those that apply: the target's task has the new name, and was not given the old one."""
        declared = self.arguments(*reversed(legacy.lineage + target.lineage))
        return {
            old: new
            for old, new in declared.items()
            if old not in target.given and (new is None or new in target.effective or new in target.settings)
        }
