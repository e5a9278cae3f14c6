"""Points psycopg2 and psycopg 3 at the stand-in for PostgreSQL, whoever opens the connection."""

from __future__ import annotations

import importlib
import socket
import sys
import threading
from typing import Any, Mapping

from harness.probe.world.databases.libpq import answer_connections
from harness.probe.world.databases.postgres_server import PostgresServer
from harness.probe.world.databases.session import DatabaseSession
from harness.probe.world.databases.sql import literal
from harness.probe.world.stand_ins import StandIn

NOWHERE = {"host": "/dev/null", "user": "nobody", "dbname": "nothing", "password": "none"}
"""A folder for a Unix socket, so that libpq looks up no name and starts no encryption."""
DEFAULT_PORT = 5432

_connecting = threading.local()


def divert_psycopg2(psycopg2: Any) -> None:
    real_connect = psycopg2._connect

    def connect(dsn: str, *arguments: Any, **options: Any) -> Any:
        _start_session(psycopg2.extensions.parse_dsn(dsn))
        return real_connect(psycopg2.extensions.make_dsn(**NOWHERE), *arguments, **options)

    answer_connections(psycopg2._psycopg.__file__, _serve)
    psycopg2._connect = connect
    psycopg2.extensions.register_adapter(StandIn, lambda value: psycopg2.extensions.AsIs(literal(value)))


def divert_psycopg(psycopg: Any) -> None:
    def parameters(conninfo: str, **options: Any) -> dict[str, str]:
        _start_session(psycopg.conninfo.conninfo_to_dict(conninfo, **options))
        return dict(NOWHERE)

    if psycopg.pq.__impl__ == "python":
        extension = psycopg.pq._pq_ctypes.libname
    else:
        extension = sys.modules[psycopg.pq.PGconn.__module__].__file__
    answer_connections(extension, _serve)
    psycopg.Connection._get_connection_params = staticmethod(parameters)
    as_its_name = {"dump": lambda _, value: str(value).encode()}
    dumper = type("StandInDumper", (importlib.import_module("psycopg.adapt").Dumper,), as_its_name)
    psycopg.adapters.register_dumper(StandIn, dumper)


def insert_one_by_one(dialect: Any) -> None:
    """SQLAlchemy 2 batches the ORM's inserts into an `INSERT ... SELECT` that no older one would write."""
    dialect.PGDialect.use_insertmanyvalues = False


def _start_session(wanted: Mapping[str, Any]) -> None:
    port = wanted.get("port") or DEFAULT_PORT
    _connecting.session = DatabaseSession(wanted.get("user"), wanted.get("host"), port, wanted.get("dbname"))


def _serve(connection: socket.socket) -> None:
    session = vars(_connecting).pop("session", None)
    if session:
        PostgresServer(connection, session).start()
    else:  # An asynchronous connection, which finds no server.
        connection.close()
