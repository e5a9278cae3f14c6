"""Answers a driver as PostgreSQL would, with made-up rows, and hands each statement to a session.

https://www.postgresql.org/docs/current/protocol-flow.html
"""

from __future__ import annotations

import contextlib
import ctypes
import socket
import struct
import threading
from typing import Callable, NamedTuple

from harness.probe.world.databases import housekeeping
from harness.probe.world.databases.made_up_rows import Table, rows_for
from harness.probe.world.databases.postgres_parameters import Parameter, RefusedError, bind, prepare
from harness.probe.world.databases.postgres_wire import Message, Wire, as_text
from harness.probe.world.databases.session import DatabaseSession
from harness.probe.world.databases.sql import Tokens, row_by_row, split, text_of, tokens_of, words_of
from harness.probe.world.recorder import NeedsOutsideWorld

SETTINGS = {
    "server_version": "15.0",
    "server_encoding": "UTF8",
    "client_encoding": "UTF8",
    "DateStyle": "ISO, MDY",
    "IntervalStyle": "postgres",
    "TimeZone": "UTC",
    "integer_datetimes": "on",
    "standard_conforming_strings": "on",
}
CANCELLED, INTERNAL_ERROR = "57014", "XX000"


class Completion(NamedTuple):
    table: Table | None
    tag: str


class PostgresServer(threading.Thread):
    """For one connection. It works only while the driver waits for it."""

    def __init__(self, connection: socket.socket, session: DatabaseSession) -> None:
        super().__init__(daemon=True)
        self._wire, self._session = Wire(connection), session
        self._client = threading.get_ident()
        self._prepared: dict[str, tuple[Tokens, list[int]]] = {}
        self._bound: Tokens = []
        self._cursors: dict[str, Table] = {}
        self._skips_to_sync = False
        self._handlers: dict[bytes, Callable[[Message], None]] = {
            b"Q": self._query,
            b"P": self._parse,
            b"B": self._bind,
            b"D": self._describe,
            b"E": self._execute,
            b"C": lambda _: self._wire.send(b"3"),
            b"H": lambda _: self._wire.flush(),
        }

    def run(self) -> None:
        with contextlib.suppress(OSError), contextlib.closing(self._wire):
            self._greet()
            kind, message = self._wire.receive()
            while kind not in (b"", b"X"):
                if kind in self._handlers and (kind == b"H" or not self._skips_to_sync):
                    self._handle(kind, message)
                if kind in (b"Q", b"S"):
                    self._ready()
                kind, message = self._wire.receive()

    def _greet(self) -> None:
        self._wire.receive_body()
        self._wire.send(b"R", bytes(4))
        for name, value in SETTINGS.items():
            self._wire.send(b"S", name, value)
        self._wire.send(b"K", bytes(8))
        self._ready()

    def _ready(self) -> None:
        self._skips_to_sync = False
        self._wire.send(b"Z", b"T" if self._session.in_transaction else b"I")
        self._wire.flush()

    def _handle(self, kind: bytes, message: Message) -> None:
        try:
            self._handlers[kind](message)
        except RefusedError as refusal:
            self._fail(*refusal.args)
        except NeedsOutsideWorld as stop:
            # As an error of the driver it could be caught, and the loop that it is to end would go on.
            client, error = ctypes.c_ulong(self._client), ctypes.py_object(NeedsOutsideWorld)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(client, error)
            self._fail(CANCELLED, str(stop))
        except Exception as error:  # The driver must not be left waiting.
            self._fail(INTERNAL_ERROR, f"QA's stand-in for PostgreSQL could not answer: {error!r}")

    def _fail(self, code: str, message: str) -> None:
        self._session.abort()
        self._skips_to_sync = True
        self._wire.send_error(code, message)
        self._wire.flush()

    def _query(self, message: Message) -> None:
        statements = split(tokens_of(message.text()), ";")
        if not statements:
            self._wire.send(b"I")
        for statement in statements:
            result = self._run(statement)
            if result.table:
                self._wire.send_columns(result.table)
            self._complete(result)

    def _parse(self, message: Message) -> None:
        name, sql, types = message.text(), message.text(), message.numbers(4)
        self._prepared[name] = prepare(sql, types, housekeeping.is_compiled_by_sqlalchemy()), types
        self._wire.send(b"1")

    def _bind(self, message: Message) -> None:
        _, name, formats = message.text(), message.text(), message.numbers(2)
        statement, types = self._prepared[name]
        values = [message.value() for _ in range(message.count())]
        formats = (formats or [0]) * len(values)  # One format may stand for all.
        self._bound = bind(statement, list(map(Parameter, types, formats, values)))
        self._wire.send(b"2")

    def _describe(self, message: Message) -> None:
        _, cursor = message.read(1), message.text()
        table = self._cursors.get(f'"{cursor}"'.lower()) if cursor else self._columns_of(self._bound)
        if table:
            self._wire.send_columns(table)
        else:
            self._wire.send(b"n")

    def _columns_of(self, statement: Tokens) -> Table | None:
        words = words_of(statement)
        if not words:
            return None
        if words[0] == "fetch":
            return self._cursors[words[-1]]
        return housekeeping.answer(statement) or rows_for(statement)

    def _execute(self, _: Message) -> None:
        if self._bound:
            self._complete(self._run(self._bound))
        else:
            self._wire.send(b"I")

    def _complete(self, result: Completion) -> None:
        if result.table:
            self._wire.send_rows(result.table)
        self._wire.send(b"C", result.tag)

    def _run(self, statement: Tokens) -> Completion:
        words = words_of(statement)
        verb = words[0]
        if verb in ("declare", "fetch", "move", "close", "deallocate"):
            return Completion(self._use_cursor(statement, words), verb.upper())
        if verb == "copy" and {"stdin", "stdout"} & set(words):
            rows = self._copy_in(statement) if "stdin" in words else self._copy_out(statement)
            return Completion(None, f"COPY {rows}")
        table = housekeeping.answer(statement) or self._session.execute(statement)
        rows = len(table.rows if table else row_by_row(statement))
        tags = {"insert": f"INSERT 0 {rows}", "update": f"UPDATE {rows}", "delete": f"DELETE {rows}"}
        return Completion(table, tags.get(verb, f"SELECT {rows}" if table else verb.upper()))

    def _use_cursor(self, statement: Tokens, words: Tokens) -> Table | None:
        if words[0] == "declare":
            query = statement[[token.lower() for token in statement].index("for") + 1 :]
            self._cursors[words[1]] = self._session.execute(query) or Table([], [])
        if words[0] != "fetch":
            return None
        columns, rows = self._cursors[words[-1]]
        wanted = int(words[-3]) if words[-3:][0].isdigit() else len(rows)
        self._cursors[words[-1]] = Table(columns, rows[wanted:])
        return Table(columns, rows[:wanted])

    def _copy_in(self, statement: Tokens) -> int:
        self._wire.send(b"G", struct.pack("!bh", 0, 0))
        self._wire.flush()
        data = bytearray()
        kind, message = self._wire.receive()
        while kind in (b"d", b"H", b"S"):
            data += message.read()
            kind, message = self._wire.receive()
        if kind != b"c":
            raise RefusedError(CANCELLED, "COPY from stdin failed")
        self._session.write([f"{text_of(statement)}\n{data.decode(errors='backslashreplace')}"])
        return data.count(b"\n")

    def _copy_out(self, statement: Tokens) -> int:
        words = words_of(statement)
        self._session.read(statement)
        query = words[2 : words.index("stdout") - 2] if words[1] == "(" else ["select", "*", "from"]
        columns, rows = rows_for(query) or Table([], [])
        lines = [tuple(columns), *rows] if "header" in words else rows
        self._wire.send(b"H", struct.pack("!bh", 0, 0))
        for line in lines:
            self._wire.send(b"d", (b"," if "csv" in words else b"\t").join(map(as_text, line)), b"\n")
        self._wire.send(b"c")
        return len(rows)
