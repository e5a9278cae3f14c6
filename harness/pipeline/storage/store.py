"""`state/`, as plain files that git can merge.

Each file is named after its content, and a command never changes or removes what an earlier one finished. So
whatever two people do, they either add different files, or the same file with the same text.
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, TypeVar

from harness.common import disk
from harness.pipeline.storage import format_1, record_files
from harness.pipeline.storage.workspace import Workspace
from harness.records.base import Record, digest
from harness.records.history import NAME_LENGTH, UnitEvent, UnitHistory
from harness.records.progress import Progress

OfUnit = TypeVar("OfUnit", Progress, UnitEvent)


class Batches(Record):
    version: Literal[1] = 1
    batches: dict[str, int] = {}
    """By unit. A unit that has gone keeps its entry, and its batch if it comes back."""


class Store:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._work, self._events = workspace.state / "work", workspace.state / "events"
        self._batches = workspace.state / "batches"

    def batches(self) -> dict[str, int]:
        """Where two people gave one unit different batches, the earlier holds."""
        found: dict[str, int] = {}
        for file in (*self._workspace.state.glob("batches.json"), *self._batches.glob("*.json")):
            for path, batch in record_files.load(Batches, file).batches.items():
                found[path] = min(batch, found.get(path, batch))
        return found

    def add_batches(self, batches: dict[str, int]) -> None:
        known = self.batches()
        new = {path: batch for path, batch in sorted(batches.items()) if path not in known}
        if new:
            record_files.save(Batches(batches=new), self._batches / f"{digest(new)[:NAME_LENGTH]}.json")

    def load(self) -> dict[str, UnitHistory]:
        """By unit. Records of format 1 are upgraded in memory."""
        histories: dict[str, UnitHistory] = defaultdict(UnitHistory)
        for _, progress, events in format_1.upgraded(self._workspace):
            histories[progress.path].work[progress.name] = progress
            histories[progress.path].events.update((event.name, event) for event in events)
        for name, progress in _records(Progress, self._work):
            histories[progress.path].work[name] = progress
        for name, event in _records(UnitEvent, self._events):
            histories[event.path].events[name] = event
        return dict(histories)

    def count(self) -> int:
        """Of the records of work and of events."""
        return sum(file.is_file() for folder in (self._work, self._events) for file in folder.rglob("*.json"))

    def upgrade(self) -> bool:
        """Writes the records of format 1 anew, and says if there were any."""
        upgraded = format_1.upgraded(self._workspace)
        for file, progress, events in upgraded:
            self.save_work(progress)
            for event in events:
                self.save_event(event)
            file.unlink()
        return bool(upgraded)

    def save_work(self, progress: Progress) -> None:
        record_files.save(progress, self._work_file(progress.path, progress.name))

    def discard_work(self, path: str, name: str) -> None:
        """Only for what this very run has added."""
        self._work_file(path, name).unlink(missing_ok=True)

    def save_event(self, event: UnitEvent) -> None:
        record_files.save(event, disk.inside(self._events, f"{event.path}/{event.name}.json"))

    def _work_file(self, path: str, name: str) -> Path:
        return disk.inside(self._work, f"{path}/{name}.json")


def _records(kind: type[OfUnit], folder: Path) -> Iterator[tuple[str, OfUnit]]:
    for file in sorted(folder.rglob("*.json")):
        if file.is_file():
            record = record_files.load(kind, file)
            if folder / record.path != file.parent:
                raise record_files.damaged(file, f"it is a record of {record.path}")
            yield file.stem, record
