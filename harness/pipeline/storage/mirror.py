"""The two trees that QA compares: the project as it was, and the project with the candidates in place."""

import filecmp
from collections.abc import Callable, Collection, Mapping
from itertools import count
from pathlib import Path

from harness.common import disk
from harness.common.text import encode_like, read_text
from harness.estate.files import project_files
from harness.pipeline.storage.workspace import Workspace
from harness.records.base import Files
from harness.records.errors import UnreadableFileError
from harness.records.progress import Progress


class Mirror:
    def __init__(self, workspace: Workspace, say: Callable[[str], None]) -> None:
        self._workspace = workspace
        self._say = say

    def take_in_project(self, records: Mapping[str, Progress]) -> None:
        """Bring the baseline up to date. What `promote` wrote into the project is not legacy code."""
        workspace = self._workspace
        drafted = {path for progress in records.values() for path in progress.candidate.files}
        senders = {path: progress for progress in records.values() for path in progress.promotion.delivered}
        present = files_of_project(workspace)
        for path in sorted({*present, *files_under(workspace.baseline)}):
            source = workspace.project / path
            if path in present and disk.stamp(source) == disk.stamp(workspace.baseline / path):
                continue
            if path in senders and path in present and senders[path].was_delivered(path, _text_of(source)):
                continue
            if path not in drafted and not self._is_touched_only(path):
                self._clear(path)
            if path in present:
                disk.copy(source, disk.inside(workspace.baseline, path))
            else:
                (workspace.baseline / path).unlink()

    def fill(self, unit_files: Collection[str]) -> None:
        """Complete the migrated tree. Only a unit's files may differ there, for only they are promoted."""
        for path in files_under(self._workspace.baseline):
            original, mirrored = self._workspace.baseline / path, self._workspace.migrated / path
            if (found := disk.stamp(mirrored)) == disk.stamp(original) or (found and path in unit_files):
                continue
            self._clear(path)
            disk.copy(original, disk.inside(self._workspace.migrated, path))

    def publish(self, files: Files) -> None:
        for path, text in files.items():
            destination = disk.inside(self._workspace.migrated, path)
            if destination.is_file() and _text_of(destination) == text:
                continue
            original = self._workspace.baseline / path
            if original.is_file():
                disk.write(destination, encode_like(original.read_bytes(), text), original.stat())
            else:
                disk.write(destination, text.encode())

    def withdraw(self, progress: Progress) -> None:
        """Put the legacy files back. What a person wrote is set aside, not lost."""
        for path, text in progress.candidate.files.items():
            mirrored = disk.inside(self._workspace.migrated, path)
            if not progress.hand_edits and mirrored.is_file() and _text_of(mirrored) == text:
                mirrored.unlink()
            self._clear(path)
            if (original := self._workspace.baseline / path).is_file():
                disk.copy(original, mirrored)

    def _is_touched_only(self, path: str) -> bool:
        return _same(self._workspace.project / path, self._workspace.baseline / path)

    def _clear(self, path: str) -> None:
        mirrored = disk.inside(self._workspace.migrated, path)
        if mirrored.is_file() and not _same(mirrored, self._workspace.baseline / path):
            names = (disk.inside(self._workspace.superseded, f"{path}.{number}") for number in count(1))
            kept = next(name for name in names if not name.exists() or _same(name, mirrored))
            disk.copy(mirrored, kept)
            self._say(f"The edited copy of {path} no longer matches the project. It is kept as {kept}.")
        mirrored.unlink(missing_ok=True)


def files_of_project(workspace: Workspace) -> set[str]:
    own = tuple(
        f"{folder.relative_to(workspace.project).as_posix()}/"
        for folder in workspace.generated
        if folder.is_relative_to(workspace.project)
    )
    found = project_files(workspace.project, workspace.settings.layout)
    return {path for path in found if not path.startswith(own)}


def files_under(root: Path) -> list[str]:
    return sorted(path.relative_to(root).as_posix() for path in root.rglob("*") if path.is_file())


def _same(one: Path, other: Path) -> bool:
    return one.is_file() and other.is_file() and filecmp.cmp(one, other, shallow=False)


def _text_of(path: Path) -> str | None:
    try:
        return read_text(path)
    except UnreadableFileError:
        return None
