"""Project-relative POSIX paths, as strings: pathlib is too slow for a survey that every command makes."""

import posixpath
import re
from collections.abc import Iterable

NOT_DEPLOYED = re.compile(r"(?:^|/)(?:tests?|docs?|samples|fixtures)/")


def parent(path: str) -> str:
    return path.rpartition("/")[0] or "."


def name(path: str) -> str:
    return path.rpartition("/")[2]


def join(folder: str, *parts: str) -> str:
    return posixpath.normpath(posixpath.join(folder, *parts))


def ancestors(path: str) -> list[str]:
    """The folders around a path, innermost first, ending with the project itself."""
    return [] if path == "." else [parent(path), *ancestors(parent(path))]


def is_within(path: str, folder: str) -> bool:
    return folder in (".", path) or path.startswith(f"{folder}/")


def relative(path: str, folder: str) -> str:
    return path if folder == "." else path[len(folder) + 1 :]


def holder(path: str, folders: Iterable[str]) -> str | None:
    """The innermost of these folders that holds the path."""
    return max((folder for folder in folders if is_within(path, folder)), key=len, default=None)


def nearest(origin: str, candidates: list[str]) -> list[str]:
    """The candidates in the innermost folder around `origin` that has any."""
    if len(candidates) < 2:
        return candidates
    groups = ([path for path in candidates if is_within(path, folder)] for folder in ancestors(origin))
    return next(filter(None, groups))
