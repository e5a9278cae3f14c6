"""Tells the queries that libraries make for their own sake from the project's.

It goes by who is asking: the project's own query of the catalogue is compared like any other.
"""

from __future__ import annotations

import sys
import traceback
from typing import Iterator

from harness.probe.world.databases.made_up_rows import Table, rows_for
from harness.probe.world.databases.sql import Tokens, words_of

ASKING_MODULES = ("sqlalchemy.engine.reflection", "psycopg._typeinfo", "airflow.providers.postgres.dialects")
ASKING_FUNCTIONS = frozenset(
    "do_ping get_isolation_level get_oids get_table_primary_key has_table initialize".split()
)
LIBRARIES = ("sqlalchemy.", "psycopg", "airflow.providers.postgres.")
ANSWERS = {
    "version": "PostgreSQL 15.0",
    "current_schema": "public",
    "standard_conforming_strings": "on",
    "isolation": "read committed",
}


def answer(statement: Tokens) -> Table | None:
    """None unless a library asks. Its catalogue is empty."""
    if not any(_is_housekeeping(module, function) for module, function in _running_functions()):
        return None
    words, table = words_of(statement), rows_for(statement)
    if table is None:
        return None
    for word, value in ANSWERS.items():
        if word in words and "from" not in words:
            return Table([word], [(value,)])
    reads_the_catalogue = "from" in words and "information_schema" not in words
    return Table(table.columns, []) if reads_the_catalogue else table


def is_compiled_by_sqlalchemy() -> bool:
    return ("sqlalchemy.engine.base", "_execute_clauseelement") in _running_functions()


def _is_housekeeping(module: str, function: str) -> bool:
    return module.startswith(ASKING_MODULES) or (
        module.startswith(LIBRARIES) and function in ASKING_FUNCTIONS
    )


def _running_functions() -> Iterator[tuple[str, str]]:
    for innermost in sys._current_frames().values():
        for frame, _ in traceback.walk_stack(innermost):
            yield frame.f_globals.get("__name__") or "", frame.f_code.co_name
