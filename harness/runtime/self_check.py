"""Runs a script that misbehaves in a sandbox, against decoys, to see that the sandbox stops it."""

import json
import os
import select
import socket
import sys
import tempfile
from pathlib import Path

from harness.probe.isolation import escape_attempts
from harness.probe.isolation.supervisor import Bounds
from harness.records.errors import SetupError
from harness.runtime.interpreters import installation
from harness.runtime.sandboxes import Sandbox, SandboxJob

NEEDED = ("write in its scratch", "read the project")
"""These must succeed, or the other failures prove nothing."""


def check_isolation(sandbox: Sandbox) -> None:
    """Raises SetupError with what went wrong."""
    succeeded = _escape_attempts(sandbox)
    faults = [f"cannot {action}" for action in NEEDED if action not in succeeded]
    faults += [f"can {action}" for action in succeeded if action not in NEEDED]
    if faults:
        raise SetupError(f"code inside it {', '.join(faults)}")


def _escape_attempts(sandbox: Sandbox) -> list[str]:
    with (
        tempfile.TemporaryDirectory(prefix="dag-harness-") as name,
        # The path of a socket holds about 100 bytes, which the user's TMPDIR can exceed.
        tempfile.TemporaryDirectory(prefix="dag-harness-", dir="/tmp") as short,
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.socket(socket.AF_UNIX) as unix,
    ):
        folder = Path(name).resolve()
        project, private, scratch = folder / "project", folder / "private", folder / "scratch"
        for made in (project, private, scratch):
            made.mkdir()
        (project / "dag.py").touch()
        (private / "secret").touch()
        udp.bind(("127.0.0.1", 0))
        unix.bind(f"{short}/socket")
        unix.listen()
        targets = {
            "project": str(project),
            "secret": str(private / "secret"),
            "process": os.getpid(),
            "tcp": tcp.getsockname(),
            "udp": udp.getsockname(),
            "unix": unix.getsockname(),
        }
        python = Path(sys.executable).resolve()
        command = [str(python), "-I", "-S", escape_attempts.__file__, json.dumps(targets)]
        readable = [*installation(python, [Path(sys.base_prefix)]), Path(escape_attempts.__file__), project]
        ending = sandbox.run(SandboxJob(command, readable, scratch, Bounds(seconds=120)))
        last_line = ending.output.strip().rpartition("\n")[2]
        if ending.status != 0:
            raise SetupError(last_line or f"it ended with status {ending.status}")
        # In a network namespace a datagram is sent without complaint. What counts is whether it arrived.
        arrived = bool(select.select([udp], [], [], 0)[0])
        return [action for action in json.loads(last_line) if action != "send a datagram" or arrived]
