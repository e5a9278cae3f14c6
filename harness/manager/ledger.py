"""The pattern ledger: has the migration, across all batches, solved one concern in two ways?"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from harness.records.findings import Finding
from harness.records.patterns import Pattern

FORMS_IN_A_BRIEF = 60


class UnitPosition(NamedTuple):
    batch: int
    unit: str


class Ledger:
    def __init__(self) -> None:
        self._entries: dict[UnitPosition, list[Pattern]] = {}
        self._users: dict[str, dict[str, dict[UnitPosition, Pattern]]] = defaultdict(
            lambda: defaultdict(dict)
        )
        self._conventions: dict[str, Pattern] = {}

    def enter(self, place: UnitPosition, patterns: Iterable[Pattern]) -> None:
        """Replace what is known of one unit. Forms that the legacy code had are not the migration's."""
        for pattern in self._entries.pop(place, ()):
            del self._users[pattern.concern][pattern.form][place]
            self._conventions.pop(pattern.concern, None)
        self._entries[place] = [pattern for pattern in patterns if pattern.introduced]
        for pattern in self._entries[place]:
            self._users[pattern.concern][pattern.form][place] = pattern
            self._conventions.pop(pattern.concern, None)

    def findings(self, place: UnitPosition) -> Iterator[Finding]:
        for pattern in self._entries.get(place, ()):
            if len(self._forms_in_use(pattern.concern)) == 1:
                continue
            convention = self._convention(pattern.concern)
            if pattern.form != convention.form:
                yield Finding(
                    raised_by="ledger",
                    rule="two-ways",
                    path=pattern.path,
                    line=pattern.line,
                    message=f"The migration solved {pattern.concern} in two ways: {_cite(pattern)}, "
                    f"but {_cite(convention)}.",
                    proposal=f"Use {convention.form} here too.",
                    severity=1,
                )

    def summary(self, before_batch: int) -> tuple[str, ...]:
        """The commonest forms of earlier batches. Bounded, so that a brief does not grow with the estate."""
        forms = []
        for concern in self._users:
            for users in self._forms_in_use(concern):
                earlier = [place for place in users if place.batch < before_batch]
                if earlier:
                    forms.append((len(earlier), users[min(earlier)]))
        forms.sort(key=lambda form: (-form[0], form[1].concern, form[1].form))
        return tuple(
            f"{pattern.concern}: {_cite(pattern)} ({count} in all)"
            for count, pattern in forms[:FORMS_IN_A_BRIEF]
        )

    def _forms_in_use(self, concern: str) -> list[dict[UnitPosition, Pattern]]:
        """The users of each form that still has any."""
        return [users for users in self._users[concern].values() if users]

    def _convention(self, concern: str) -> Pattern:
        """The first place of the form that most units take; on a tie, of the form that came first."""
        if concern not in self._conventions:
            users = min(self._forms_in_use(concern), key=lambda users: (-len(users), min(users)))
            self._conventions[concern] = users[min(users)]
        return self._conventions[concern]


def _cite(pattern: Pattern) -> str:
    return f"{pattern.form} at {pattern.path}:{pattern.line}"
