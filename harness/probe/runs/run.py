"""A run of a DAG, in terms that every Airflow can be given."""

from __future__ import annotations

from datetime import datetime
from typing import Any, NamedTuple

READY = "ready to run"
UNDECIDED = "never scheduled"
"""The state of an instance that Airflow would leave waiting for ever."""


class Slot(NamedTuple):
    """What a schedule gives. The logical date is the start of the interval."""

    fires: datetime
    start: datetime
    end: datetime


class TriggerRequest(NamedTuple):
    dag_id: str
    run_id: str
    logical_date: datetime | None
    conf: Any


class AssetUpdate(NamedTuple):
    event_id: int
    uri: str
    extra: dict[str, Any]


class RunEvent(NamedTuple):
    asset: Any
    extra: dict[str, Any]
    source: dict[str, str]


class PlannedRun(NamedTuple):
    dag_id: str
    kind: str
    """`scheduled`, `manual`, `dateless`, `asset` or `triggered`."""
    label: str
    clock: datetime
    logical_date: datetime | None = None
    """Where there is none, Airflow 1.10 and 2 take the clock."""
    interval: tuple[datetime, datetime] | None = None
    """Where there is none, Airflow infers it."""
    run_id: str | None = None
    conf: Any = None
    events: tuple[RunEvent, ...] = ()
