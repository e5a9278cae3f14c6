"""A DB-API connection in place of the drivers for MySQL, SQL Server, SQLite and Snowflake.

https://peps.python.org/pep-0249/
"""

from __future__ import annotations

import re
from typing import Any, Iterable, Iterator, Mapping, NamedTuple

from harness.probe.world.databases.session import USES_A_DATABASE, DatabaseSession
from harness.probe.world.databases.sql import literal, row_by_row, split, tokens_of, words_of
from harness.probe.world.stand_ins import StandIn

PERCENT_STYLE = re.compile(r"%%|%(?:\((\w+)\))?[sd]")
QUESTION_STYLE = re.compile(r"'(?:[^']|'')*'|\?|:(\w+)")
DEFINES = frozenset("alter create drop rename truncate".split())


class Driver(NamedTuple):
    dialect: str
    """SQLAlchemy's."""
    placeholders: re.Pattern[str] = PERCENT_STYLE
    autocommits: bool = False
    """Until it is told not to."""
    commits_definitions: bool = False
    commits_after_with: bool = False


class _HasEveryExtension:
    """What only one driver has is recorded, as for a package that is not installed."""

    _session: DatabaseSession

    def __getattr__(self, name: str) -> Any:
        return getattr(StandIn(f"the driver of {self._session.database}", USES_A_DATABASE), name)

    def __enter__(self) -> Any:
        return self


class DbApiConnection(_HasEveryExtension):
    def __init__(self, driver: Driver, session: DatabaseSession) -> None:
        self.driver, self._session = driver, session
        self.autocommit_state = driver.autocommits

    def cursor(self, *arguments: Any, **options: Any) -> DbApiCursor:
        # As `as_dict=True`, `dictionary=True` or a `DictCursor`.
        asked_for = [*arguments, *(option for option in options.items() if option[1])]
        gives_dicts = "dict" in repr(asked_for).lower()
        return DbApiCursor(self, self._session, gives_dicts)

    def execute(self, sql: str, parameters: Any = None) -> DbApiCursor:
        return self.cursor().execute(sql, parameters)

    def executemany(self, sql: str, rows: Iterable[Any]) -> DbApiCursor:
        return self.cursor().executemany(sql, rows)

    def autocommit(self, is_on: bool) -> None:
        self.autocommit_state = bool(is_on)

    def get_autocommit(self) -> bool:
        return self.autocommit_state

    def commit(self) -> None:
        self._session.commit()

    def rollback(self) -> None:
        self._session.rollback()

    close = rollback

    def __exit__(self, error: object, *_: object) -> None:
        if self.driver.commits_after_with and not error:
            self.commit()
        self.rollback()


class DbApiCursor(_HasEveryExtension):
    arraysize = lastrowid = 1

    def __init__(self, connection: DbApiConnection, session: DatabaseSession, gives_dicts: bool) -> None:
        self.connection, self._session, self._gives_dicts = connection, session, gives_dicts
        self.description: list[tuple[Any, ...]] | None = None
        self.rowcount = -1
        self._rows: list[Any] = []

    def execute(self, sql: str, parameters: Any = None, **options: Any) -> DbApiCursor:
        driver = self.connection.driver
        parameters = next(iter(options.values()), None) if parameters is None else parameters
        for statement in split(tokens_of(_with_values(sql, parameters, driver.placeholders)), ";"):
            self._session.in_transaction |= not self.connection.autocommit_state
            table = self._session.execute(statement)
            if driver.commits_definitions and words_of(statement)[0] in DEFINES:
                self._session.commit()
            columns, rows = table or ([], [])
            self.description = [(name, *[None] * 6) for name in columns] or None
            self.rowcount = len(rows if table else row_by_row(statement))
            self._rows = [dict(zip(columns, row)) if self._gives_dicts else row for row in rows]
        return self

    def executemany(self, sql: str, rows: Iterable[Any]) -> DbApiCursor:
        self.rowcount = sum(self.execute(sql, row).rowcount for row in rows)
        return self

    def fetchone(self) -> Any:
        return self._rows.pop(0) if self._rows else None

    def fetchmany(self, size: int = 1) -> list[Any]:
        taken, self._rows = self._rows[:size], self._rows[size:]
        return taken

    def fetchall(self) -> list[Any]:
        return self.fetchmany(len(self._rows))

    def __iter__(self) -> Iterator[Any]:
        return iter(self.fetchone, None)

    def nextset(self) -> None:
        pass

    def close(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        pass


def _with_values(sql: str, parameters: Any, placeholders: re.Pattern[str]) -> str:
    if not parameters:
        return sql
    in_order = list(parameters) if isinstance(parameters, (list, tuple)) else [parameters]

    def value_for(found: re.Match[str]) -> str:
        if found.group() == "%%":
            return "%"
        if found.group().startswith("'"):
            return found.group()
        is_named = found.group(1) and isinstance(parameters, Mapping)
        return literal(parameters[found.group(1)] if is_named else in_order.pop(0))

    return placeholders.sub(value_for, sql)
