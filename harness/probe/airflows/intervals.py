"""Slots as the schedulers before Airflow 2.2 made them, from `schedule_interval`."""

from __future__ import annotations

from datetime import datetime, timedelta, timezone
from typing import Any, Iterator

from harness.probe.runs.run import Slot


def first_slots(dag: Any) -> Iterator[Slot]:
    starts = [task.start_date for task in dag.tasks if task.start_date]
    earliest = max(filter(None, (min(starts, default=None), dag.start_date)), default=None)
    if earliest is None or dag.schedule_interval is None:
        return
    if not dag.catchup and dag.schedule_interval != "@once":
        now = datetime.now(timezone.utc)
        latest_complete = dag.previous_schedule(now)
        is_cron = not isinstance(dag.schedule_interval, timedelta)
        if is_cron and dag.following_schedule(latest_complete) != now:
            latest_complete = dag.previous_schedule(latest_complete)
        earliest = max(earliest, latest_complete)
    ends = list(filter(None, (dag.end_date, *(task.end_date for task in dag.tasks))))
    for slot in slots_from(dag, earliest):
        if ends and slot.start > min(ends):
            return
        yield slot


def slots_from(dag: Any, earliest: datetime) -> Iterator[Slot]:
    if dag.schedule_interval == "@once":
        yield Slot(earliest, earliest, earliest)
    elif dag.schedule_interval is not None:
        start = dag.normalize_schedule(earliest)
        while True:
            end = dag.following_schedule(start)
            yield Slot(end, start, end)
            start = end


def recurrence(dag: Any) -> Any:
    return getattr(dag, "normalized_schedule_interval", None) or getattr(dag, "_schedule_interval", None)
