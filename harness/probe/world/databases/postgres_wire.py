"""The messages of PostgreSQL's protocol.

https://www.postgresql.org/docs/current/protocol-message-formats.html
"""

from __future__ import annotations

import io
import socket
import struct
from datetime import date, datetime
from typing import Any, Sequence

from harness.probe.world.databases.made_up_rows import Table

TEXT = 25
TYPES = {bool: 16, int: 20, date: 1082, datetime: 1114}


class Message(io.BytesIO):
    def number(self, size: int) -> int:
        return int.from_bytes(self.read(size), "big", signed=True)

    def numbers(self, size: int) -> list[int]:
        return [self.number(size) for _ in range(self.count())]

    def count(self) -> int:
        return int.from_bytes(self.read(2), "big")

    def text(self) -> str:
        length = self.getvalue().index(b"\0", self.tell()) - self.tell()
        return self.read(length + 1)[:-1].decode(errors="replace")

    def value(self) -> bytes | None:
        length = self.number(4)
        return None if length < 0 else self.read(length)


class Wire:
    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection
        self._incoming = connection.makefile("rb")
        self._outgoing = bytearray()

    def receive(self) -> tuple[bytes, Message]:
        """The kind is empty once the driver has hung up."""
        return self._incoming.read(1), self.receive_body()

    def receive_body(self) -> Message:
        length = int.from_bytes(self._incoming.read(4), "big")
        return Message(self._incoming.read(max(length - 4, 0)))

    def send(self, kind: bytes, *parts: bytes | str) -> None:
        body = b"".join(part.encode() + b"\0" if isinstance(part, str) else part for part in parts)
        self._outgoing += kind + struct.pack("!I", len(body) + 4) + body

    def flush(self) -> None:
        self._connection.sendall(self._outgoing)
        self._outgoing.clear()

    def close(self) -> None:
        self._incoming.close()
        self._connection.close()

    def send_columns(self, table: Table) -> None:
        examples: Sequence[Any] = table.rows[0] if table.rows else table.columns
        parts: list[bytes | str] = []
        for name, example in zip(table.columns, examples):
            parts += [name, struct.pack("!IhIhih", 0, 0, TYPES.get(type(example), TEXT), -1, -1, 0)]
        self.send(b"T", struct.pack("!H", len(table.columns)), *parts)

    def send_rows(self, table: Table) -> None:
        for row in table.rows:
            cells = [struct.pack("!I", len(cell)) + cell for cell in map(as_text, row)]
            self.send(b"D", struct.pack("!H", len(row)), *cells)

    def send_error(self, code: str, message: str) -> None:
        self.send(b"E", "SERROR", "VERROR", f"C{code}", f"M{message}", b"\0")


def as_text(value: object) -> bytes:
    return (str(value)[0].lower() if isinstance(value, bool) else str(value)).encode()
