"""Describes what was raised, and tells a fault of the code from a limit of the sandbox."""

from __future__ import annotations

import errno
import traceback
from typing import Any

from harness.probe.world.project import Project

LONGEST_MESSAGE = 2000
SANDBOX_REFUSALS = (errno.EROFS, errno.EACCES, errno.EPERM, errno.ENETUNREACH)


class TimeIsUp(BaseException):
    pass


def describe(error: BaseException, project: Project) -> dict[str, Any]:
    own = [frame for frame in traceback.extract_tb(error.__traceback__) if project.owns(frame.filename)]
    return {
        "kind": type(error).__name__,
        "message": str(error)[:LONGEST_MESSAGE],
        "place": f"{own[-1].filename}:{own[-1].lineno}" if own else None,
    }


def sandbox_limit_behind(error: BaseException) -> str | None:
    if isinstance(error, FileNotFoundError):
        return "it needs a file that is not in the project"
    if isinstance(error, OSError) and error.errno in SANDBOX_REFUSALS:
        return "it needs access that the sandbox does not give"
    return None
