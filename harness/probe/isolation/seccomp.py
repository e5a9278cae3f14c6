"""Closes what Landlock leaves open: the network, file metadata, and other processes.

https://docs.kernel.org/userspace-api/seccomp_filter.html
"""

from __future__ import annotations

import ctypes
import errno
import os
import socket
import struct
from typing import Iterator, NamedTuple

from harness.probe.isolation.landlock import checked
from harness.probe.isolation.syscalls import ARCHITECTURES, NUMBERS

LOAD, AND, JUMP_IF_EQUAL, JUMP_IF_AT_LEAST, RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
NUMBER, ARCHITECTURE, ARGUMENTS = 0, 4, 16
"""Offsets in `struct seccomp_data`."""
FIRST_X32_CALL = 0x40000000
PR_SET_SECCOMP, MODE_FILTER = 22, 2
F_SETOWN, F_SETOWN_EX, FIOSETOWN, SIOCSPGRP = 8, 15, 0x8901, 0x8902
FS_IOC_SETFLAGS, FS_IOC_FSSETXATTR = 0x40086602, 0x401C5820

ALLOW = 0x7FFF0000
PRETEND = 0x00050000
"""Reports success and does nothing."""
REFUSE = PRETEND | errno.EPERM
UNREACHABLE = PRETEND | errno.ENETUNREACH
UNKNOWN = PRETEND | errno.ENOSYS


class Word(NamedTuple):
    """32 bits of the arguments, and what they must be."""

    offset: int
    value: int
    mask: int = 0xFFFFFFFF


class SyscallRule(NamedTuple):
    """The first rule that matches decides. A call that matches none is allowed."""

    calls: str
    action: int
    when: tuple[Word, ...] = ()


def _argument(position: int, value: int, mask: int = 0xFFFFFFFF) -> Word:
    return Word(ARGUMENTS + 8 * position, value & mask, mask)


def _null(position: int) -> tuple[Word, ...]:
    return _argument(position, 0), Word(ARGUMENTS + 8 * position + 4, 0)


_STREAM = _argument(1, socket.SOCK_STREAM, mask=0xF)

NETWORK = (
    # Libraries make sockets as they are imported. One that cannot connect, bind or send is harmless.
    SyscallRule("socket socketpair", ALLOW, (_argument(0, socket.AF_UNIX),)),
    SyscallRule("socket", ALLOW, (_argument(0, socket.AF_INET), _STREAM)),
    SyscallRule("socket", ALLOW, (_argument(0, socket.AF_INET6), _STREAM)),
    SyscallRule("sendto", ALLOW, _null(4)),
    SyscallRule("socket socketpair connect bind listen sendto sendmsg sendmmsg", UNREACHABLE),
    SyscallRule("io_uring_setup", UNKNOWN),
)
METADATA = (
    # A filter cannot see paths, so these do nothing in scratch either: refusing would break `shutil.copy`.
    SyscallRule(
        "chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat utime utimes futimesat", PRETEND
    ),
    SyscallRule("setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr", PRETEND),
    # `Path.touch` creates its file only after setting the time has failed.
    SyscallRule("utimensat", PRETEND, _null(1)),
    SyscallRule("utimensat", REFUSE, _null(2)),
    SyscallRule("utimensat", PRETEND),
    SyscallRule("setxattrat removexattrat file_setattr", UNKNOWN),
    *(SyscallRule("ioctl", REFUSE, (_argument(1, code),)) for code in (FS_IOC_SETFLAGS, FS_IOC_FSSETXATTR)),
)
OTHER_PROCESSES = (
    SyscallRule("prlimit64 sched_setaffinity sched_setscheduler sched_setattr", ALLOW, (_argument(0, 0),)),
    SyscallRule("setpriority", ALLOW, (_argument(0, os.PRIO_PROCESS), _argument(1, 0))),
    SyscallRule("prlimit64 sched_setaffinity sched_setscheduler sched_setattr setpriority", REFUSE),
    SyscallRule(
        "ptrace process_vm_readv process_vm_writev add_key request_key keyctl bpf perf_event_open", REFUSE
    ),
    SyscallRule("shmget shmat shmctl semget semop semtimedop semctl msgget msgsnd msgrcv msgctl", REFUSE),
    SyscallRule("mq_open mq_unlink", REFUSE),
)
TRUNCATION = (
    SyscallRule("truncate", REFUSE),
    SyscallRule("open", REFUSE, (_argument(1, os.O_TRUNC, mask=os.O_TRUNC | 1 | 2),)),
    SyscallRule("openat", REFUSE, (_argument(2, os.O_TRUNC, mask=os.O_TRUNC | 1 | 2),)),
    SyscallRule("open", REFUSE, (_argument(1, 3, mask=3),)),
    SyscallRule("openat", REFUSE, (_argument(2, 3, mask=3),)),
    SyscallRule("openat2", UNKNOWN),
)
"""Every way to empty a file without opening it for writing."""


def signals_only_to(process: int) -> tuple[SyscallRule, ...]:
    return (
        SyscallRule("kill tgkill", ALLOW, (_argument(0, process),)),
        SyscallRule("kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo pidfd_send_signal", REFUSE),
        *(SyscallRule("fcntl", REFUSE, (_argument(1, code),)) for code in (F_SETOWN, F_SETOWN_EX)),
        *(SyscallRule("ioctl", REFUSE, (_argument(1, code),)) for code in (FIOSETOWN, SIOCSPGRP)),
    )


def supported() -> bool:
    return os.uname().machine in ARCHITECTURES


def restrict(rules: tuple[SyscallRule, ...]) -> None:
    code = b"".join(_program(rules, os.uname().machine))
    buffer = ctypes.create_string_buffer(code, len(code))
    program = struct.pack("HP", len(code) // 8, ctypes.addressof(buffer))
    checked(ctypes.CDLL(None, use_errno=True).prctl(PR_SET_SECCOMP, MODE_FILTER, program, 0, 0))


def _program(rules: tuple[SyscallRule, ...], machine: str) -> Iterator[bytes]:
    # Calls through the 32-bit entry points have other numbers, and would slip past the rules.
    yield _step(LOAD, ARCHITECTURE)
    yield _step(JUMP_IF_EQUAL, ARCHITECTURES[machine], then=1)
    yield _step(RETURN, UNKNOWN)
    yield _step(LOAD, NUMBER)
    yield _step(JUMP_IF_AT_LEAST, FIRST_X32_CALL, otherwise=1)
    yield _step(RETURN, UNKNOWN)
    column = list(ARCHITECTURES).index(machine)
    for rule in rules:
        for call in rule.calls.split():
            number = NUMBERS[call][column]
            if number is not None:
                yield from _match((Word(NUMBER, number), *rule.when), rule.action)
    yield _step(RETURN, ALLOW)


def _match(words: tuple[Word, ...], action: int) -> Iterator[bytes]:
    for done, word in enumerate(words, 1):
        yield _step(LOAD, word.offset)
        yield _step(AND, word.mask)
        yield _step(JUMP_IF_EQUAL, word.value, otherwise=3 * (len(words) - done) + 1)
    yield _step(RETURN, action)


def _step(operation: int, operand: int, then: int = 0, otherwise: int = 0) -> bytes:
    return struct.pack("=HBBI", operation, then, otherwise, operand)
