"""Reads `.airflowignore` as the legacy Airflow does. QA asks the real one."""

import fnmatch
import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from harness.estate import paths
from harness.estate.text import text_or_nothing

NAME = ".airflowignore"


class IgnoreRules:
    def __init__(self, root: Path, ignore_files: Iterable[str], syntax: str) -> None:
        self._excludes: Callable[[list[str], str, str], bool] = _by_glob if syntax == "glob" else _by_regexp
        self._is_glob = syntax == "glob"
        self._patterns = {paths.parent(path): _patterns(root / path) for path in ignore_files}

    def exclude(self, path: str, dag_folder: str) -> bool:
        if not self._patterns:
            return False
        steps = [step for step in (path, *paths.ancestors(path)) if paths.is_within(step, dag_folder)]
        for index, folder in enumerate(steps):
            if patterns := self._patterns.get(folder):
                below = map(
                    partial(paths.relative, folder=folder if self._is_glob else dag_folder), steps[:index]
                )
                if any(self._excludes(patterns, step, "/" * (depth > 0)) for depth, step in enumerate(below)):
                    return True
        return False


def _patterns(path: Path) -> list[str]:
    lines = (re.sub(r"\s*#.*", "", line).strip() for line in text_or_nothing(path).splitlines())
    return list(filter(None, lines))


def _by_regexp(patterns: list[str], path: str, _slash: str) -> bool:
    return any(_searches(pattern, path) for pattern in patterns)


def _searches(pattern: str, path: str) -> bool:
    try:
        return re.search(pattern, path) is not None
    except re.error:  # Airflow skips such a line, with a warning.
        return False


def _by_glob(patterns: list[str], path: str, slash: str) -> bool:
    """As in `.gitignore`, the last pattern that matches decides."""
    for pattern in reversed(patterns):
        glob = pattern.removeprefix("!")
        subject = path if "/" in glob.rstrip("/") else paths.name(path)
        if _matches((subject + slash * glob.endswith("/")).split("/"), glob.lstrip("/").split("/")):
            return not pattern.startswith("!")
    return False


def _matches(parts: list[str], globs: list[str]) -> bool:
    if not parts or not globs:
        return parts == globs
    if globs[0] == "**":
        return len(globs) == 1 or any(_matches(parts[skip:], globs[1:]) for skip in range(len(parts)))
    return fnmatch.fnmatchcase(parts[0], globs[0]) and _matches(parts[1:], globs[1:])
