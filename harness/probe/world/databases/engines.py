"""A real SQLAlchemy engine, in a database's own dialect, on a DB-API connection of ours."""

from __future__ import annotations

import importlib
from types import SimpleNamespace
from typing import Any, Callable

from harness.probe.world.databases.dbapi import QUESTION_STYLE, DbApiConnection, Driver

USUAL_ISOLATION = "READ COMMITTED"


class _AsksNothing:
    """Takes the place of the dialect's own queries. The database has no tables."""

    driver = "stand_in"
    default_schema_name = None
    default_isolation_level = USUAL_ISOLATION
    server_version_info = (99,)
    use_insertmanyvalues = False

    def initialize(self, _: object) -> None:
        pass

    def on_connect(self) -> None:
        pass

    def do_ping(self, _: object) -> bool:
        return True

    def has_table(self, *_: object, **__: object) -> bool:
        return False

    def get_table_names(self, *_: object, **__: object) -> list[str]:
        return []

    def set_isolation_level(self, connection: DbApiConnection, level: str) -> None:
        connection.autocommit(level == "AUTOCOMMIT")

    def get_isolation_level_values(self, _: object) -> list[str]:
        return ["AUTOCOMMIT", USUAL_ISOLATION, "READ UNCOMMITTED", "REPEATABLE READ", "SERIALIZABLE"]


def engine_for(driver: Driver, connect: Callable[[], DbApiConnection], options: dict[str, Any]) -> Any:
    sqlalchemy = importlib.import_module("sqlalchemy")
    module, _, name = driver.dialect.rpartition(".")
    dialect = type(name, (_AsksNothing, getattr(importlib.import_module(module), name)), {})
    style = "qmark" if driver.placeholders is QUESTION_STYLE else "pyformat"
    dbapi = SimpleNamespace(
        paramstyle=style, Error=type("Error", (Exception,), {}), Binary=bytes, sqlite_version_info=(3, 40)
    )

    def connect_for_sqlalchemy() -> DbApiConnection:
        connection = connect()
        connection.autocommit(options.get("isolation_level") == "AUTOCOMMIT")
        return connection

    return sqlalchemy.engine.Engine(
        sqlalchemy.pool.NullPool(connect_for_sqlalchemy),
        dialect(dbapi=dbapi),
        sqlalchemy.engine.url.make_url(f"{dialect.name}://"),  # type: ignore[attr-defined]
        execution_options=options.get("execution_options"),
    )
