"""What each step did, in order: the basis of the scorecard and of `replay`."""

import threading
from pathlib import Path
from typing import Literal

from harness.records.base import Record


class TraceEvent(Record):
    version: Literal[1] = 1
    unit: str
    node: str
    kind: Literal["began", "wrote", "overdue"] = "wrote"
    """Only the join has a `began`: one that no `wrote` follows has hung, and so has an `overdue` one."""
    fields: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    output: str = ""
    """A digest of what was written."""
    route: str = ""
    """The path that the router chose."""


class Trace:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()

    def add(self, event: TraceEvent) -> None:
        with self._lock, self._path.open("a", encoding="utf-8") as log:
            log.write(event.model_dump_json() + "\n")

    def events(self) -> list[TraceEvent]:
        lines = self._path.read_bytes().splitlines() if self._path.exists() else []
        # A full disk can cut a line short. The next event then follows on the same line.
        whole = (line[line.rfind(b'{"version"') :] for line in lines if line.endswith(b"}"))
        return [TraceEvent.model_validate_json(line) for line in whole]
