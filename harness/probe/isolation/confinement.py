"""Landlock and seccomp together: isolation that a process puts on itself, for good."""

from __future__ import annotations

import ctypes
import os
import struct
from typing import Iterable

from harness.probe.isolation import landlock, seccomp

DEVICES = ("/dev/null", "/dev/zero", "/dev/random", "/dev/urandom")
ABOUT_THE_MACHINE = ("/proc/self", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat")
PR_SET_NO_NEW_PRIVS = 38
CAPABILITIES_VERSION = 0x20080522


def confine(readable: Iterable[str], scratch: str, abi: int, supervisor: bool = False) -> None:
    """What Landlock at version `abi` does not guard, seccomp refuses outright.

    A supervisor runs no project code, and must be able to find and end the processes that do.
    """
    libc = ctypes.CDLL(None, use_errno=True)
    landlock.checked(libc.prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
    if abi:
        processes = ("/proc",) if supervisor else ABOUT_THE_MACHINE
        landlock.restrict([*readable, *processes], [scratch, *DEVICES], abi)
    header = ctypes.create_string_buffer(struct.pack("=Ii", CAPABILITIES_VERSION, 0))
    landlock.checked(libc.capset(header, bytes(24)))
    rules: tuple[seccomp.SyscallRule, ...] = (*seccomp.NETWORK, *seccomp.METADATA, *seccomp.OTHER_PROCESSES)
    if abi < landlock.GUARDS_TRUNCATION:
        rules += seccomp.TRUNCATION
    if abi < landlock.GUARDS_SIGNALS and not supervisor:
        rules += seccomp.signals_only_to(os.getpid())
    seccomp.restrict(rules)
