"""What DAG code asked of the world, and what was faked for it."""

from __future__ import annotations

from contextlib import contextmanager
from typing import Any, Iterator

from harness.probe.values import plain

MOST_REQUESTS = 200


class NeedsOutsideWorld(BaseException):
    """Stops code that cannot go on without the outside world. DAG code's `except Exception` lets it pass."""


class ActivityLog:
    """The entries of one task or callback."""

    def __init__(self) -> None:
        self.requests: list[dict[str, Any]] = []
        self.unproven_because: str | None = None
        """Why what the code does from here on proves nothing."""

    def mark_unproven(self, because: str | None) -> None:
        """The first reason stands."""
        self.unproven_because = self.unproven_because or because


class Recorder:
    def __init__(self) -> None:
        self.activity = ActivityLog()
        self.faked: set[str] = set()

    @contextmanager
    def new_activity(self) -> Iterator[ActivityLog]:
        self.activity = ActivityLog()
        try:
            yield self.activity
        finally:
            self.activity = ActivityLog()

    def effect(self, what: str, details: object = None) -> None:
        """Records an effect that the probe can carry out."""
        self.activity.requests.append({"what": what, "details": plain(details)})

    def request(self, what: str, details: object, because: str) -> None:
        """Records a request that gets a made-up answer."""
        self.activity.mark_unproven(because)
        if len(self.activity.requests) >= MOST_REQUESTS:
            raise NeedsOutsideWorld(because)
        self.effect(what, details)


recorder = Recorder()
