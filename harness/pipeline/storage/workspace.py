"""A folder with `harness.yaml`, and where things are in it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from harness.common import disk
from harness.pipeline.storage import settings_file
from harness.records.errors import SetupError
from harness.records.settings import Settings

CLOCK_TICK_NS = 10_000_000
"""How far the times of files can lag behind the clock."""


class BusyError(SetupError):
    pass


class Workspace:
    def __init__(self, root: Path, settings: Settings | None = None) -> None:
        self.opened_at = time.time_ns() - CLOCK_TICK_NS
        self.root = root.resolve()
        self.settings = settings or settings_file.load(self.root)
        self.project = (self.root / Path(self.settings.project).expanduser()).resolve()
        if not self.project.is_dir():
            raise SetupError(f"{settings_file.NAME}: the project {self.project} is not a folder.")
        self.baseline = self.root / "sandbox" / "baseline"
        self.migrated = self.root / "sandbox" / "migrated"
        self.superseded = self.root / "sandbox" / "superseded"
        self.state = self.root / "state"
        self.reports = self.root / "reports"
        self.cache = self.root / ".harness"
        self.trace = self.cache / "trace.jsonl"

    @property
    def generated(self) -> tuple[Path, ...]:
        """Never part of the project, even where the workspace lies inside it."""
        return self.baseline, self.migrated, self.superseded, self.state, self.reports, self.cache

    def batch_folder(self, batch: int) -> Path:
        return self.reports / f"batch-{batch:02}"

    def document(self, batch: int, path: str) -> Path:
        return disk.inside(self.batch_folder(batch), f"{path}.md")

    @contextmanager
    def locked(self, patience: float = 3) -> Iterator[None]:
        try:
            held = FileLock(self.cache / "lock").acquire(timeout=patience)
        except Timeout as error:
            message = f"Another dag-harness run is working in {self.root}. Wait for it, or end it."
            raise BusyError(message) from error
        with held:
            yield
