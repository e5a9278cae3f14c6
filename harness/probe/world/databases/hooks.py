"""Says which database hooks really run, and puts a stand-in below each as it is imported."""

from __future__ import annotations

import functools
from typing import Any

from harness.probe.world.databases import libpq, postgres_drivers
from harness.probe.world.databases.dbapi import QUESTION_STYLE, DbApiConnection, Driver
from harness.probe.world.databases.engines import engine_for
from harness.probe.world.databases.session import DatabaseSession
from harness.probe.world.import_watch import when_imported

POSTGRES = "PostgresHook"
DRIVERS = {
    "MySqlHook": Driver("sqlalchemy.dialects.mysql.base.MySQLDialect", commits_definitions=True),
    "MsSqlHook": Driver("sqlalchemy.dialects.mssql.base.MSDialect"),
    "SqliteHook": Driver(
        "sqlalchemy.dialects.sqlite.base.SQLiteDialect", QUESTION_STYLE, commits_after_with=True
    ),
    "SnowflakeHook": Driver(
        "snowflake.sqlalchemy.snowdialect.SnowflakeDialect",
        autocommits=True,
        commits_definitions=True,
        commits_after_with=True,
    ),
}
HOMES = {
    POSTGRES: ("airflow.providers.postgres.hooks.postgres", "airflow.hooks.postgres_hook"),
    "MySqlHook": ("airflow.providers.mysql.hooks.mysql", "airflow.hooks.mysql_hook"),
    "MsSqlHook": ("airflow.providers.microsoft.mssql.hooks.mssql", "airflow.hooks.mssql_hook"),
    "SqliteHook": ("airflow.providers.sqlite.hooks.sqlite", "airflow.hooks.sqlite_hook"),
    "SnowflakeHook": ("airflow.providers.snowflake.hooks.snowflake", "airflow.contrib.hooks.snowflake_hook"),
}
PLAIN_DBAPI = frozenset(
    "get_autocommit get_conn get_cursor get_df get_df_by_chunks get_first get_pandas_df "
    "get_pandas_df_by_chunks get_records get_sqlalchemy_engine insert_rows run set_autocommit".split()
)
"""The methods that ask no more of a driver than DB-API has."""
OTHER_DATABASE = ("database", "schema")
"""The attributes in which a hook holds what it was given in place of the Connection's database."""


def has_stand_in_database(hook: object, method: str) -> bool:
    names = {kind.__name__ for kind in type(hook).__mro__ if kind.__module__.startswith("airflow.")}
    if POSTGRES in names:
        return libpq.IS_POSSIBLE
    return method in PLAIN_DBAPI and bool(names & DRIVERS.keys())


def intercept_databases() -> None:
    """Airflow's own database is SQLite, which it opens with no hook."""
    for name, modules in HOMES.items():
        for module in modules:
            when_imported(module, functools.partial(_prepare_hook, name))
    if libpq.IS_POSSIBLE:
        when_imported("psycopg2", postgres_drivers.divert_psycopg2)
        when_imported("psycopg", postgres_drivers.divert_psycopg)
        when_imported("sqlalchemy.dialects.postgresql.base", postgres_drivers.insert_one_by_one)


def _prepare_hook(name: str, module: Any) -> None:
    kind = vars(module).get(name)
    if kind is None or kind.__module__ != module.__name__:  # An old name for the provider's class.
        return
    read_connection = kind.get_connection

    def get_connection(conn_id: str, *arguments: Any, **options: Any) -> Any:
        connection = read_connection(conn_id, *arguments, **options)
        if connection.conn_type == "generic":  # As a placeholder is.
            connection.conn_type = name[: -len("Hook")].lower()
        return connection

    kind.get_connection = staticmethod(get_connection)
    if name in DRIVERS:
        kind.get_conn = functools.partialmethod(_connect, DRIVERS[name])
        kind.get_sqlalchemy_engine = functools.partialmethod(_engine, DRIVERS[name])


def _connect(hook: Any, driver: Driver) -> DbApiConnection:
    found = hook.get_connection(getattr(hook, hook.conn_name_attr))
    chosen = [vars(hook)[name] for name in OTHER_DATABASE if vars(hook).get(name)]
    database = ".".join(map(str, chosen)) or found.schema
    return DbApiConnection(driver, DatabaseSession(found.login, found.host, found.port, database))


def _engine(hook: Any, driver: Driver, engine_kwargs: dict[str, Any] | None = None) -> Any:
    return engine_for(driver, functools.partial(_connect, hook, driver), engine_kwargs or {})
