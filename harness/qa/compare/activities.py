"""What a task or a callback asked of the world, and how it ended."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from harness.qa.compare.comparison import ABSENT, Comparison, Place, Words
from harness.qa.compare.renames import Renames
from harness.qa.observation import Activity, Failure, OutsideRequest
from harness.records.evidence import Area

FAULTS_OF_CODE = frozenset(
    "AttributeError ImportError KeyError ModuleNotFoundError NameError NotImplementedError RuntimeError "
    "SyntaxError TemplateAssertionError TemplateNotFound TemplateSyntaxError TypeError UnboundLocalError "
    "UndefinedError".split()
)
ABOUT_A_NAME = frozenset(("AttributeError", "KeyError", "NameError", "UndefinedError", "ModuleNotFoundError"))
FAILS_ON_BOTH = "it fails on both sides"
QUOTED = re.compile(r"'([^']*)'")


def is_new_fault(legacy: Failure | None, target: Failure | None) -> bool:
    """Failing on both sides proves nothing. Failing in a new way is still a fault."""
    if target is None or legacy is None:
        return target is not None
    if target.kind not in FAULTS_OF_CODE:
        return False
    names = [QUOTED.findall(failure.message)[-1:] for failure in (legacy, target)]
    if {legacy.kind, target.kind} <= ABOUT_A_NAME:
        return names[0] != names[1]
    return target.kind != legacy.kind


def requests(
    place: Place, subject: str, legacy: Activity, target: Activity, renames: Renames
) -> Iterator[Comparison]:
    place = place.within(Area.OUTSIDE)
    for expected, actual in zip_longest(legacy.requests, target.requests):
        if expected is None and (legacy.error or legacy.stopped):
            return  # the legacy side did not get this far
        if expected is None or actual is None or expected.what != actual.what:
            yield place.compare(f"{subject}request", _worded(expected), _worded(actual))
            return
        yield place.compare(subject + expected.what, _renamed(expected, actual, renames), actual.details)


def _worded(request: OutsideRequest | None) -> Words:
    return Words(request.what) if request else ABSENT


def _renamed(legacy: OutsideRequest, target: OutsideRequest, renames: Renames) -> object:
    """The details of an operator that was run by hand, in the target's terms."""
    before, after = legacy.details, target.details
    if not legacy.what.startswith("operator ") or not isinstance(before, dict) or not isinstance(after, dict):
        return before
    table = renames.arguments(str(before.get("class")), str(after.get("class")))
    renamed = {name if name in after else table.get(name, name): value for name, value in before.items()}
    if renames.class_becomes(str(before.get("class")), str(after.get("class"))):
        renamed["class"] = after["class"]
    return {name: value for name, value in renamed.items() if name}


def callbacks(
    place: Place, legacy: dict[str, Activity], target: dict[str, Activity], renames: Renames
) -> Iterator[Comparison]:
    place = place.within(Area.EXECUTION)
    for event in (event for event in legacy if event in target):
        subject, before, after = f"on_{event}_callback", legacy[event], target[event]
        if is_new_fault(before.error, after.error):
            yield place.differs(
                subject, "no error" if not before.error else "another error", str(after.error)
            )
            continue
        yield from requests(place, f"{subject}: ", before, after, renames)
        if reason := before.unproven_because or (before.error and "it fails on the legacy Airflow"):
            yield place.not_exercised(subject, reason)
        else:
            yield place.same(subject)
