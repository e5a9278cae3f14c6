"""Folders whose every file is derived: from a file of the project, or from a text in the records."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from harness.common import disk
from harness.common.text import encode_like, text_or_none


class RecordedText(NamedTuple):
    text: str
    like: Path
    """Gives the encoding, the line ends and the permissions, if it exists."""


Content = Path | RecordedText
Tree = Mapping[str, Content]


def holds(file: Path, content: Content) -> bool:
    if isinstance(content, RecordedText):
        return text_or_none(file) == content.text
    return file.is_file() and disk.stamp(file) == disk.stamp(content)


def put(file: Path, content: Content) -> None:
    if isinstance(content, Path):
        disk.copy(content, file)
    elif content.like.is_file():
        disk.write(file, encode_like(content.like.read_bytes(), content.text), content.like.stat())
    else:
        disk.write(file, content.text.encode())


def remove(root: Path, name: str) -> None:
    """With the folders that it leaves empty, which Python would import as packages."""
    disk.inside(root, name).unlink(missing_ok=True)
    with suppress(OSError):
        for folder in Path(name).parents[:-1]:
            (root / folder).rmdir()


def sync(root: Path, tree: Tree) -> None:
    for name in files_under(root):
        if name not in tree:
            remove(root, name)
    for name, content in tree.items():
        if not holds(root / name, content):
            put(disk.inside(root, name), content)


@contextmanager
def folder_holding(tree: Tree, usual: Path) -> Iterator[Path]:
    """`usual` if it holds just this tree, or else a temporary folder. `usual` is never written."""
    has_the_files = set(files_under(usual)) == tree.keys()
    if has_the_files and all(holds(usual / name, content) for name, content in tree.items()):
        yield usual
        return
    with tempfile.TemporaryDirectory(prefix="dag-harness-") as scratch:
        sync(Path(scratch), tree)
        yield Path(scratch)


def files_under(root: Path) -> list[str]:
    return sorted(path.relative_to(root).as_posix() for path in root.rglob("*") if path.is_file())
