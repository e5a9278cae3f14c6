"""Reads `.airflowignore` as the legacy Airflow does. QA asks the real one."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from harness.common.text import text_or_nothing
from harness.estate import paths

NAME = ".airflowignore"

Excludes = Callable[[str], bool]


def among(files: list[str], dag_folders: tuple[str, ...]) -> list[str]:
    return [path for path in files if paths.name(path) == NAME and paths.holder(path, dag_folders)]


def without_ignored(
    root: Path, files: list[str], ignore_files: Iterable[str], home: str, syntax: str
) -> list[str]:
    """Of these files in the DAG folder `home`, those that Airflow looks at."""
    for ignore_file in ignore_files:
        patterns, scope = _patterns_in(root / ignore_file), paths.parent(ignore_file)
        excludes = _by_glob(patterns, scope) if syntax == "glob" else _by_regexp(patterns, home)
        files = [path for path in files if not (paths.is_within(path, scope) and excludes(path))]
    return files


def _patterns_in(ignore_file: Path) -> list[str]:
    lines = (line.partition("#")[0].strip() for line in text_or_nothing(ignore_file).splitlines())
    return [line for line in lines if line]


def _by_regexp(patterns: list[str], home: str) -> Excludes:
    expressions = []
    for pattern in patterns:
        with suppress(re.error):  # Airflow skips such a line, with a warning.
            expressions.append(re.compile(pattern))

    def excludes(path: str) -> bool:
        below = paths.relative(path, home)
        file_and_folders = (below, *paths.ancestors(below)[:-1])
        return any(expression.search(each) for each in file_and_folders for expression in expressions)

    return excludes


def _by_glob(patterns: list[str], scope: str) -> Excludes:
    from pathspec import GitIgnoreSpec  # Few projects need it, and every command imports this module.

    globs = GitIgnoreSpec.from_lines(patterns)
    return lambda path: globs.match_file(paths.relative(path, scope))
