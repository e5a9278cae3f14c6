"""When the two versions of a DAG run, and for which intervals."""

from collections.abc import Collection, Iterator
from itertools import zip_longest

from harness.qa.compare.comparison import Comparison, Place
from harness.qa.observation import Schedule
from harness.records.evidence import Area

FIRST = "the first runs"
NEXT = "the next runs"
ADOPTED = "harness.yaml adopts {}"

Slot = tuple[str, str, str]


def compare(dag_id: str, legacy: Schedule, target: Schedule, adopt: Collection[str]) -> Iterator[Comparison]:
    place = Place(Area.SCHEDULE, dag_id)
    if legacy.error:
        yield place.not_exercised("timetable", "it fails on the legacy Airflow")
        return
    if target.error:
        yield place.differs("timetable", "runs", target.error)
        return
    drops_catchup = "no-catchup" in adopt and _drops_catchup(legacy, target)
    drops_intervals = "trigger-timetables" in adopt and _drops_only_intervals(legacy, target)
    if legacy.recurs and target.recurs:
        catchup = place.compare("catchup", legacy.catchup, target.catchup)
        yield catchup.accepted(ADOPTED.format("no-catchup")) if drops_catchup else catchup
    for name in legacy.windows | target.windows:
        comparison = _window(place, name, legacy.windows.get(name, ()), target.windows.get(name, ()))
        if drops_intervals:
            comparison = comparison.accepted(ADOPTED.format("trigger-timetables"))
        elif drops_catchup and name == FIRST:
            comparison = comparison.accepted(ADOPTED.format("no-catchup"))
        yield comparison
        if comparison.differs:
            return  # the other windows would repeat it


def _window(place: Place, name: str, legacy: tuple[Slot, ...], target: tuple[Slot, ...]) -> Comparison:
    for expected, actual in zip_longest(legacy, target):
        if expected != actual:
            return place.differs(name, _worded(expected), _worded(actual))
    return place.same(name)


def _worded(slot: Slot | None) -> str:
    if slot is None:
        return "no run"
    fires, start, end = (moment.removesuffix(":00+00:00").replace("T", " ") for moment in slot)
    return f"a run at {fires} for the interval {start} to {end}"


def _drops_catchup(legacy: Schedule, target: Schedule) -> bool:
    return legacy.catchup and not target.catchup


def _drops_only_intervals(legacy: Schedule, target: Schedule) -> bool:
    """A trigger timetable fires at the start of what was the first interval, so it is one run ahead."""
    starts = [start for _, start, _ in legacy.windows.get(NEXT, ())]
    firings = [fires for fires, _, _ in target.windows.get(NEXT, ())]
    return legacy.plain and bool(starts) and starts == firings
