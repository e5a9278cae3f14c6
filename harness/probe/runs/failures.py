"""Describes what was raised, and tells a fault of the code from a limit of the sandbox."""

from __future__ import annotations

import dis
import errno
import hashlib
import linecache
import traceback
from types import CodeType
from typing import Any

from harness.probe.world.project import Project

LONGEST_MESSAGE = 2000
SANDBOX_REFUSALS = (errno.EROFS, errno.EACCES, errno.EPERM, errno.ENETUNREACH)


class TimeIsUp(BaseException):
    pass


def describe(error: BaseException, project: Project) -> dict[str, Any]:
    frames = list(traceback.walk_tb(error.__traceback__))
    own = [(frame.f_code, line) for frame, line in frames if project.owns(frame.f_code.co_filename)]
    described = {"kind": type(error).__name__, "message": str(error)[:LONGEST_MESSAGE], "place": None}
    if not own:
        return described
    code, line = own[-1]
    passed = [_digest(each, number) for each, end in own for number in range(each.co_firstlineno, end)]
    return {
        **described,
        "place": f"{code.co_filename}:{line}",
        "function": code.co_name,
        "statements": [_digest(*each) for each in own],
        "passed": sorted(set(passed)),
        "origin": _origin(error, project),
    }


def _digest(code: CodeType, line: int) -> str:
    return hashlib.sha256(linecache.getline(code.co_filename, line).strip().encode()).hexdigest()[:8]


def _origin(error: BaseException, project: Project) -> str:
    last: Any = error.__traceback__
    while last.tb_next:
        last = last.tb_next
    frame = last.tb_frame
    if not project.owns(frame.f_code.co_filename):
        return "airflow" if frame.f_globals.get("__name__", "").startswith("airflow.") else "library"
    is_raised = dis.opname[frame.f_code.co_code[last.tb_lasti]] == "RAISE_VARARGS"
    # A `raise` in an `except` often passes a library's words on.
    return "raise" if is_raised and error.__context__ is None else "project"


def sandbox_limit_behind(error: BaseException) -> str | None:
    if isinstance(error, FileNotFoundError):
        return "it needs a file that is not in the project"
    if isinstance(error, OSError) and error.errno in SANDBOX_REFUSALS:
        return "it needs access that the sandbox does not give"
    return None
