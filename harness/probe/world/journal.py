"""What DAG code asked of the world, and what was faked for it."""

from __future__ import annotations

from contextlib import contextmanager
from typing import Any, Iterator

from harness.probe.values import plain

MOST_REQUESTS = 200


class Beyond(BaseException):
    """Stops code that cannot go on without the outside world. DAG code's `except Exception` lets it pass."""


class Page:
    """The entries of one task or callback."""

    def __init__(self) -> None:
        self.requests: list[dict[str, Any]] = []
        self.beyond: str | None = None
        """Why what the code does from here on proves nothing."""


class Journal:
    def __init__(self) -> None:
        self.page = Page()
        self.faked: set[str] = set()

    @contextmanager
    def new_page(self) -> Iterator[Page]:
        self.page = Page()
        try:
            yield self.page
        finally:
            self.page = Page()

    def did(self, what: str, details: object = None) -> None:
        """An effect that the probe can carry out."""
        self.page.requests.append({"what": what, "details": plain(details)})

    def asked(self, what: str, details: object, because: str) -> None:
        """A request that gets a made-up answer."""
        self.page.beyond = self.page.beyond or because
        if len(self.page.requests) >= MOST_REQUESTS:
            raise Beyond(because)
        self.did(what, details)


journal = Journal()
