"""What a task or a callback asked of the world, and how it ended."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from harness.qa.compare import library_requests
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
    if target is None:
        return False
    if legacy is None:
        return True
    if target.kind not in FAULTS_OF_CODE:
        return False
    if legacy.kind in ABOUT_A_NAME and target.kind in ABOUT_A_NAME:
        return _missing_name(legacy) != _missing_name(target)
    return target.kind != legacy.kind


def _missing_name(failure: Failure) -> str | None:
    quoted = QUOTED.findall(failure.message)
    return quoted[-1] if quoted else None


def requests(
    place: Place, subject: str, legacy: Activity, target: Activity, renames: Renames
) -> Iterator[Comparison]:
    place = place.within(Area.OUTSIDE)
    made = len(legacy.requests) + len(target.requests)
    legacy, target = library_requests.comparable(legacy, target)
    if len(legacy.requests) + len(target.requests) < made:
        yield place.not_exercised(f"{subject}some requests", library_requests.OTHER_VERSION)
    for expected, actual in zip_longest(legacy.requests, target.requests):
        if expected is None and _ended_early(legacy):
            return
        if expected is None or actual is None or expected.what != actual.what:
            yield place.compare(f"{subject}request", _worded(expected), _worded(actual))
            return
        yield place.compare(subject + expected.what, _renamed(expected, actual, renames), actual.details)


def _ended_early(legacy: Activity) -> bool:
    """Then there is nothing to hold the target's further requests against."""
    return legacy.error is not None or legacy.stopped


def _worded(request: OutsideRequest | None) -> Words:
    return Words(request.what) if request else ABSENT


def _renamed(legacy: OutsideRequest, target: OutsideRequest, renames: Renames) -> object:
    """The details of an operator that was run by hand, in the target's terms."""
    before, after = legacy.details, target.details
    if not legacy.what.startswith("operator ") or not isinstance(before, dict) or not isinstance(after, dict):
        return before
    old_class, new_class = str(before.get("class")), str(after.get("class"))
    new_names = renames.arguments(old_class, new_class)
    renamed = {}
    for name, value in before.items():
        new_name = name if name in after else new_names.get(name, name)
        if new_name:
            renamed[new_name] = value
    if renames.class_becomes(old_class, new_class):
        renamed["class"] = after["class"]
    return renamed


def callbacks(
    place: Place, legacy: dict[str, Activity], target: dict[str, Activity], renames: Renames
) -> Iterator[Comparison]:
    place = place.within(Area.EXECUTION)
    for event in legacy:
        if event in target:
            yield from _callback(place, f"on_{event}_callback", legacy[event], target[event], renames)


def _callback(
    place: Place, subject: str, legacy: Activity, target: Activity, renames: Renames
) -> Iterator[Comparison]:
    if is_new_fault(legacy.error, target.error):
        yield place.differs(subject, "another error" if legacy.error else "no error", str(target.error))
        return
    yield from requests(place, f"{subject}: ", legacy, target, renames)
    if legacy.unproven_because:
        yield place.not_exercised(subject, legacy.unproven_because)
    elif legacy.error:
        yield place.not_exercised(subject, "it fails on the legacy Airflow")
    else:
        yield place.same(subject)
