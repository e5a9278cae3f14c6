"""Notices the files that tasks write, for they are often all that a task is for."""

from __future__ import annotations

import hashlib
import os
from pathlib import Path

from harness.probe.world.project import Project
from harness.probe.world.recorder import recorder

LARGEST_SHOWN = 4096
ARCHIVES = (".gz", ".tgz", ".zip", ".tar", ".xlsx", ".parquet", ".pkl", ".pickle", ".db", ".sqlite", ".pdf")
"""These hold the time, or the version of the library that wrote them."""


class WrittenFiles:
    def __init__(self, project: Project) -> None:
        self._folders = (project.disk, project.home)
        self._seen: dict[str, tuple[int, int]] = {}

    def collect(self) -> None:
        present = {}
        for top in self._folders:
            for folder, _, names in os.walk(top):
                for path in (os.path.join(folder, name) for name in names):
                    if not os.path.islink(path):
                        found = os.stat(path)
                        present[path] = (found.st_size, found.st_mtime_ns)
        for path in sorted(present.keys() | self._seen.keys()):
            if path not in present:
                recorder.effect("deleting a file", path)
            elif present[path] != self._seen.get(path):
                recorder.effect("writing a file", {"path": path, "content": _content(Path(path))})
        self._seen = present


def _content(path: Path) -> str:
    if path.suffix in ARCHIVES or not path.is_file():
        return "<not compared>"
    content = path.read_bytes()
    if len(content) > LARGEST_SHOWN:
        return f"<{len(content)} bytes, SHA-256 {hashlib.sha256(content).hexdigest()[:16]}>"
    return content.decode(errors="replace")
