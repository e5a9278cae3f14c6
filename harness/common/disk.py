"""Writes that are whole or absent, and that stay inside their folder."""

import os
import stat
import threading
from pathlib import Path

from harness.records.errors import SetupError

_WRITING = threading.Lock()
"""Two threads that write one file would share its partial file."""


def inside(root: Path, relative: str) -> Path:
    """`root / relative`, unless `..` or a symbolic link would lead a write somewhere else."""
    path = root / relative
    if ".." in Path(relative).parts or not path.resolve().is_relative_to(root.resolve()):
        raise SetupError(
            f"{relative} leads outside {root}, through `..` or a symbolic link. It was not written."
        )
    return path


def write(path: Path, content: bytes, like: os.stat_result | None = None, keep_time: bool = False) -> None:
    """Replace a file in one step, with the permissions of `like`."""
    with _WRITING:
        _replace(path, content, like, keep_time)


def _replace(path: Path, content: bytes, like: os.stat_result | None, keep_time: bool) -> None:
    # A fixed name, so that the rerun after a crash uses up what the crash left.
    partial = path.with_name(f".{path.name}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        partial.write_bytes(content)
        if like:
            partial.chmod(stat.S_IMODE(like.st_mode))
            if keep_time:
                os.utime(partial, ns=(like.st_atime_ns, like.st_mtime_ns))
        partial.replace(path)
    except OSError as error:
        if partial.is_file():
            partial.unlink()
        raise SetupError(f"Could not write {path}: {error.strerror}. Finished work is kept.") from error


def write_text(path: Path, text: str) -> None:
    """Leave the file alone if it already says this."""
    if not holds(path, content := text.encode()):
        write(path, content)


def copy(source: Path, destination: Path) -> None:
    write(destination, source.read_bytes(), source.stat(), keep_time=True)


def holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def stamp(path: Path | str) -> tuple[int, int, int] | None:
    """Tells without reading whether a file is as it was."""
    try:
        found = os.stat(path)
    except OSError:
        return None
    return found.st_size, found.st_mtime_ns, found.st_mode
