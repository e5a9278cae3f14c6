"""Limits this process, and all that it starts, to given paths. Needs no privilege.

https://docs.kernel.org/userspace-api/landlock.html
"""

from __future__ import annotations

import ctypes
import os
import struct
import sys
from typing import Iterable

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
ASK_VERSION = PATH_BENEATH = 1

EXECUTE, WRITE_FILE, READ_FILE, READ_DIR, TRUNCATE = 1, 2, 4, 8, 1 << 14
READ = EXECUTE | READ_FILE | READ_DIR
FOR_FILES = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE
SIGNALS_AND_ABSTRACT_SOCKETS = 3

GUARDS_TRUNCATION, GUARDS_SIGNALS = 3, 6
"""The first versions that do."""

_libc = ctypes.CDLL(None, use_errno=True)


def checked(result: int) -> int:
    """The result of a C call, or its errno as an OSError."""
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def version() -> int:
    """0 if this kernel has no Landlock."""
    if sys.platform != "linux":
        return 0
    return max(0, int(_libc.syscall(CREATE_RULESET, None, 0, ASK_VERSION)))


def restrict(readable: Iterable[str], writable: Iterable[str], abi: int) -> None:
    rights = {1: 13, 2: 14}.get(abi, 15)
    everything = (1 << rights) - 1
    scopes = SIGNALS_AND_ABSTRACT_SOCKETS if abi >= GUARDS_SIGNALS else 0
    attributes = struct.pack("=QQQ", everything, 0, scopes)
    ruleset = checked(_libc.syscall(CREATE_RULESET, attributes, len(attributes), 0))
    for path in readable:
        _allow(ruleset, path, READ)
    for path in writable:
        _allow(ruleset, path, everything)
    checked(_libc.syscall(RESTRICT_SELF, ruleset, 0))
    os.close(ruleset)


def _allow(ruleset: int, path: str, access: int) -> None:
    try:
        handle = os.open(path, os.O_PATH)
    except OSError:  # not on this machine, or out of reach already
        return
    if not os.path.isdir(path):
        access &= FOR_FILES
    checked(_libc.syscall(ADD_RULE, ruleset, PATH_BENEATH, struct.pack("=Qi", access, handle), 0))
    if path != "/proc/self":  # a rule holds only as long as its inode, and /proc drops those not in use
        os.close(handle)
