"""Reads `.airflowignore` as the legacy Airflow does. QA asks the real one."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from harness.common.text import text_or_nothing
from harness.estate import paths

NAME = ".airflowignore"

Excludes = Callable[[str], bool]


def without_ignored(
    root: Path, files: list[str], ignore_files: Iterable[str], home: str, syntax: str
) -> list[str]:
    """Of these files in the DAG folder `home`, those that Airflow looks at."""
    for ignore_file in ignore_files:
        lines = (
            re.sub(r"\s*#.*", "", line).strip() for line in text_or_nothing(root / ignore_file).splitlines()
        )
        patterns, scope = list(filter(None, lines)), paths.parent(ignore_file)
        excludes = _by_glob(patterns, scope) if syntax == "glob" else _by_regexp(patterns, home)
        files = [path for path in files if not (paths.is_within(path, scope) and excludes(path))]
    return files


def _by_regexp(patterns: list[str], home: str) -> Excludes:
    expressions = []
    for pattern in patterns:
        with suppress(re.error):  # Airflow skips such a line, with a warning.
            expressions.append(re.compile(pattern))

    def excludes(path: str) -> bool:
        below = paths.relative(path, home)
        return any(
            each.search(step) for step in (below, *paths.ancestors(below)[:-1]) for each in expressions
        )

    return excludes


def _by_glob(patterns: list[str], scope: str) -> Excludes:
    from pathspec import GitIgnoreSpec  # Few projects need it, and every command imports this module.

    globs = GitIgnoreSpec.from_lines(patterns)
    return lambda path: globs.match_file(paths.relative(path, scope))
