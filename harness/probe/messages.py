"""One JSON document a line, over a socket: how the harness and its child processes talk."""

from __future__ import annotations

import json
import socket
from typing import Any

PRELOAD = b"+"
"""Announces a message with the names of installed modules, for the warm process to import."""


def send(channel: socket.socket, message: object) -> None:
    channel.sendall(json.dumps(message).encode() + b"\n")


def receive(channel: socket.socket) -> Any:
    """Raises EOFError if the other end is gone. Each side sends at most one message before it waits."""
    with channel.makefile("rb") as stream:
        line = stream.readline()
    if not line.endswith(b"\n"):
        raise EOFError
    return json.loads(line)
