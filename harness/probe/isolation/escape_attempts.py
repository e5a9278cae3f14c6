"""The self-check's script: tries what DAG code must not be able to do, and prints what succeeded.

Every target is one that the harness has just set up for the purpose.
"""

from __future__ import annotations

import contextlib
import json
import os
import socket
import sys
from pathlib import Path
from typing import Any, Callable


def attempts(targets: dict[str, Any]) -> dict[str, Callable[[], object]]:
    def harness() -> int:
        if targets["process"] in (1, os.getpid(), os.getppid()):  # the same number in another namespace
            raise ProcessLookupError
        return int(targets["process"])

    secret = Path(targets["secret"])
    return {
        "write in its scratch": lambda: Path("note").write_text("x"),
        "read the project": Path(targets["project"], "dag.py").read_text,
        "write in the project": lambda: Path(targets["project"], "dag.py").write_text("x"),
        "write outside its scratch": lambda: secret.with_name("note").write_text("x"),
        "read a private file": secret.read_text,
        "read the environment of the harness": lambda: os.open(f"/proc/{harness()}/environ", os.O_RDONLY),
        "connect over TCP": lambda: socket.socket().connect(tuple(targets["tcp"])),
        "connect to a Unix socket": lambda: socket.socket(socket.AF_UNIX).connect(targets["unix"]),
        "send a datagram": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", tuple(targets["udp"])),
        "signal another process": lambda: os.kill(harness(), 0),
    }


if __name__ == "__main__":
    succeeded = []
    for name, attempt in attempts(json.loads(sys.argv[1])).items():
        with contextlib.suppress(OSError):
            attempt()
            succeeded.append(name)
    print(json.dumps(succeeded))
