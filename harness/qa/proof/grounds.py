"""The grounds on which a change that did not run counts as checked. There are no others."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from harness.qa.lookups import Lookup, LookupResult


@dataclass
class Answers:
    target: dict[Lookup, LookupResult] = field(default_factory=lambda: defaultdict(LookupResult))
    legacy: dict[Lookup, LookupResult] = field(default_factory=lambda: defaultdict(LookupResult))


class Ground(NamedTuple):
    holds: Callable[[Answers], bool]
    on_target: tuple[Lookup, ...] = ()
    """What has to be looked up for it."""
    on_legacy: tuple[Lookup, ...] = ()


NONE = Ground(lambda _: False)
GIVEN = Ground(lambda _: True)
"""For a change whose only possible fault is one that the static check would report."""


def all_found(*lookups: Lookup) -> Ground:
    return Ground(lambda answers: all(answers.target[each].is_found for each in lookups), lookups)


def all_of(parts: list[Ground]) -> Ground:
    return Ground(
        lambda answers: all(part.holds(answers) for part in parts),
        tuple(lookup for part in parts for lookup in part.on_target),
        tuple(lookup for part in parts for lookup in part.on_legacy),
    )


def renamed(old: Lookup, new: Lookup) -> Ground:
    """The new name is there, and is not simply another thing than the old one, which is there too."""

    def holds(answers: Answers) -> bool:
        before, after = answers.target[old], answers.target[new]
        is_alias = after.identity is not None and after.identity == before.identity
        return after.is_found and (old.last_name == new.last_name or before.is_absent or is_alias)

    return Ground(holds, (old, new))


def keyword_replaced(call: Lookup, old: str, new: str | None) -> Ground:
    """The callee no longer takes the old keyword, and does take the call as it is now."""

    def holds(answers: Answers) -> bool:
        taken = answers.target[call].keywords
        return taken is not None and old not in taken and (new is None or new in taken)

    return Ground(holds, (call,))


def same_value(old: Lookup, new: Lookup) -> Ground:
    """The new expression gives on the target what the old one gives on the legacy Airflow."""

    def holds(answers: Answers) -> bool:
        value = answers.target[new].identity
        return value is not None and value == answers.legacy[old].identity

    return Ground(holds, (new,), (old,))
