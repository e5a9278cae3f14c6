"""What the template fields of one task instance render to."""

from collections.abc import Iterator

from harness.qa.compare.activities import FAILS_ON_BOTH, is_new_fault
from harness.qa.compare.comparison import ABSENT, Comparison, Place, as_text, is_empty
from harness.qa.compare.definitions import DECLARED, is_reshaped
from harness.qa.compare.renames import Renames
from harness.qa.observation import Instance, Task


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
        for name in sorted(names - legacy.field_errors.keys()):
            new = self._new_names.get(name, name)
            if new is None or new in target.field_errors:
                continue
            if not self._is_default_of_a_mapped_task(name, new):
                yield from self._field(place, name, new, legacy, target)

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
        if expected is ABSENT or actual is ABSENT:
            return
        if _is_static(legacy, kept_as) and _is_static(target, new):
            return  # the definitions have compared it
        self.compared.add(name)
        comparison = place.compare(name, expected, actual)
        if comparison.differs and self._legacy.is_airflows:
            # Each version of the operator may keep the argument in a form of its own.
            comparison = place.compare(
                name, legacy.as_given.get(name, expected), target.as_given.get(new, actual)
            )
        only_renames_variables = self._renames.renames_variables(as_text(expected), as_text(actual))
        is_empty_on_both_sides = is_empty(expected) and is_empty(actual)
        if only_renames_variables or is_reshaped(name, new, expected, actual):
            yield comparison.accepted(DECLARED)
        elif not is_empty_on_both_sides:
            yield comparison


def _is_static(instance: Instance, name: str) -> bool:
    return name in instance.static or name not in instance.fields
