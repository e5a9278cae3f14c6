"""`sandbox/migrated`, where people edit candidates, and the copy of what the harness last wrote there."""

from collections.abc import Callable, Collection
from itertools import count
from pathlib import Path
from typing import NamedTuple

from harness.common import disk
from harness.common.text import read_text, text_or_none
from harness.pipeline.storage import trees
from harness.pipeline.storage.workspace import Workspace


class SandboxEdit(NamedTuple):
    written: str | None
    """What the harness last wrote in this clone. None if that is not known."""
    text: str


class CandidateTree:
    def __init__(self, workspace: Workspace, say: Callable[[str], None]) -> None:
        self._workspace, self._say = workspace, say
        self._root, self._written = workspace.migrated, workspace.last_written
        self._taken_in: dict[str, str] = {}

    def touched(self) -> list[str]:
        """By their time stamps, the files that may have been edited."""
        return [
            name
            for name in trees.files_under(self._written)
            if disk.stamp(self._root / name) != disk.stamp(self._written / name)
        ]

    def edit_of(self, name: str) -> SandboxEdit | None:
        """A missing file is a deleted sandbox, and no edit."""
        if not (self._root / name).is_file() or _same(self._root / name, self._written / name):
            return None
        edit = SandboxEdit(text_or_none(self._written / name), read_text(self._root / name))
        if edit.text in (edit.written, self._taken_in.get(name)):
            return None
        return edit

    def mark_taken_in(self, name: str, text: str) -> None:
        """This text is in the records, so the file may be written over."""
        self._taken_in[name] = text

    def additions(self) -> dict[str, Path]:
        """The files that a person put there."""
        names = set(trees.files_under(self._root)) - set(trees.files_under(self._written))
        return {name: self._root / name for name in names}

    def adopt_untracked(self) -> None:
        """For a sandbox with no copy of what was written: a file that equals the baseline's is ours."""
        if self._written.exists():
            return
        for name in trees.files_under(self._root):
            if _same(self._root / name, self._workspace.baseline / name):
                disk.copy(self._root / name, self._written / name)

    def sync(self, tree: trees.Tree, leaving: Collection[str]) -> None:
        for name in trees.files_under(self._written):
            if name not in tree:
                self._set_aside_if_edited(name)
                trees.remove(self._root, name)
                trees.remove(self._written, name)
        self.publish({name: content for name, content in tree.items() if name not in leaving})

    def publish(self, tree: trees.Tree) -> None:
        for name, content in tree.items():
            file, written = self._root / name, self._written / name
            if not trees.holds(file, content):
                if not (isinstance(content, Path) and _same(file, content)):
                    self._set_aside_if_edited(name)
                trees.put(disk.inside(self._root, name), content)
            # Second, for a crash in between must leave a file that equals its candidate.
            if not trees.holds(written, content):
                disk.copy(file, disk.inside(self._written, name))
            self._taken_in.pop(name, None)

    def _set_aside_if_edited(self, name: str) -> None:
        file = disk.inside(self._root, name)
        if not file.is_file() or _same(file, self._written / name):
            return
        text = text_or_none(file)
        if text is not None and text in (self._taken_in.get(name), text_or_none(self._written / name)):
            return
        numbered = (disk.inside(self._workspace.superseded, f"{name}.{number}") for number in count(1))
        kept = next(each for each in numbered if not each.exists() or _same(each, file))
        disk.copy(file, kept)
        self._say(f"{name} was edited in the sandbox, but is no part of a candidate. It is kept as {kept}.")


def _same(one: Path, other: Path) -> bool:
    return one.is_file() and other.is_file() and one.read_bytes() == other.read_bytes()
