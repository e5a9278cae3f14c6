"""What the template fields of one task instance render to."""

from collections.abc import Iterator
from typing import Any

from harness.qa.compare.arguments import is_part_of
from harness.qa.compare.comparison import ABSENT, Comparison, Place, as_text, equal, is_empty
from harness.qa.compare.errors import FAILS_ON_BOTH, FAILS_ON_LEGACY, is_new_fault
from harness.qa.compare.renames import DECLARED, Renames
from harness.qa.observation import Instance, Task

TAKEN_APART = "it renders the same, and each version of the operator keeps another part of it"


class Templates:
    def __init__(self, legacy: Task, target: Task, renames: Renames) -> None:
        self.compared: set[str] = set()
        """The fields, by their legacy names, that have had a value on both sides."""
        self._legacy, self._target = legacy, target
        self._renames = renames
        self._new_names = renames.between(legacy, target)
        self._old_names = {new: old for old, new in self._new_names.items() if old in legacy.given}

    def compare(self, place: Place, legacy: Instance, target: Instance) -> Iterator[Comparison]:
        yield from self._failures(place, legacy, target)
        if legacy.rendered and target.rendered:
            yield place.same("template fields")
        elif not (legacy.fields and target.fields):
            return
        names = {*legacy.fields, *(self._old_names.get(name, name) for name in target.fields)}
        for name in sorted(names):
            new = self._new_names.get(name, name)
            if new is None or self._is_default_of_a_mapped_task(name, new):
                continue
            legacy_error, target_error = legacy.field_errors.get(name), target.field_errors.get(new)
            if legacy_error and not target_error:
                yield place.not_exercised(name, f"{FAILS_ON_LEGACY}: {legacy_error.kind}")
            elif not target_error:
                yield from self._field(place, name, new, legacy, target)
            elif not is_new_fault(legacy_error, target_error):
                # The probe has rendered its expressions one by one.
                yield from (each for each in self._field(place, name, new, legacy, target) if each.differs)

    def _failures(self, place: Place, legacy: Instance, target: Instance) -> Iterator[Comparison]:
        for name, error in target.field_errors.items():
            legacy_error = legacy.field_errors.get(self._old_names.get(name, name))
            if is_new_fault(legacy_error, error):
                yield place.differs(name, "that it renders", f"{error.kind}: {error.message}")
            else:
                yield place.not_exercised(name, f"{FAILS_ON_BOTH}: {error.kind}: {error.message}")

    def _is_default_of_a_mapped_task(self, name: str, new: str) -> bool:
        """A mapped task is built as it is rendered, so nothing else tells its arguments from its defaults."""
        mapped_over = self._legacy.settings["mapped over"]
        if not isinstance(mapped_over, dict):
            return False
        is_set_by_the_dag = (
            name in (*mapped_over, *self._legacy.given, "op_kwargs") or new in self._target.given
        )
        return not is_set_by_the_dag

    def _field(
        self, place: Place, name: str, new: str, legacy: Instance, target: Instance
    ) -> Iterator[Comparison]:
        # A deprecated argument is often kept under its new name on the legacy side too.
        kept_as = name if name in legacy.fields or new not in legacy.fields else new
        expected = legacy.fields.get(kept_as, self._legacy.effective.get(name, ABSENT))
        actual = target.fields.get(new, self._target.effective.get(new, ABSENT))
        if _is_static(legacy, kept_as) and _is_static(target, new):
            return  # the definitions have compared it
        if expected is ABSENT or actual is ABSENT:
            value = actual if expected is ABSENT else expected
            if not is_empty(value) and name not in self._legacy.given and new not in self._target.given:
                yield place.not_exercised(name, "only one version of the operator has this field")
            return
        self.compared.add(name)
        if is_empty(expected) and is_empty(actual):
            return
        comparison = place.compare(name, expected, actual)
        if not comparison.differs:
            yield comparison
        elif self._is_declared(name, comparison, legacy):
            yield comparison.accepted(DECLARED)
        elif self._is_only_taken_apart(comparison, legacy.as_given.get(name), target.as_given.get(new)):
            yield comparison.accepted(TAKEN_APART)
        else:
            yield comparison

    def _is_declared(self, name: str, field: Comparison, legacy: Instance) -> bool:
        if self._renames.renames_variables(as_text(field.expected), as_text(field.actual)):
            return True
        values = self._legacy.effective | self._legacy.given | legacy.fields | {name: field.expected}
        return self._renames.reshapes(self._legacy, self._target, name, values, field.actual)

    def _is_only_taken_apart(self, field: Comparison, given_before: Any, given_after: Any) -> bool:
        """Each version of the operator may keep the argument in a form of its own."""
        before = field.expected if given_before is None else given_before
        after = field.actual if given_after is None else given_after
        if not self._legacy.is_airflows or not equal(before, after):
            return False
        return is_part_of(field.expected, before) and is_part_of(field.actual, after)


def _is_static(instance: Instance, name: str) -> bool:
    return name in instance.static or name not in instance.fields
