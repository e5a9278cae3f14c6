"""Runs audits side by side, and counts what comes back."""

import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Generic, TypeVar

from harness.records.errors import ModelError, SetupError, as_our_bug

Result = TypeVar("Result")


@dataclass(frozen=True)
class Joined(Generic[Result]):
    results: dict[str, Result]
    missing: dict[str, str]
    """Why each audit without a result has none."""
    fatal: SetupError | None
    """What should end the whole run, once the results are saved."""


def join(audits: Mapping[str, Callable[[], Result]], timeout: float) -> Joined[Result]:
    deadline = time.monotonic() + timeout
    running = {name: _start(audit) for name, audit in audits.items()}
    results, missing, fatal = {}, {}, None
    for name, future in running.items():
        try:
            error = future.exception(max(0, deadline - time.monotonic()))
        except TimeoutError:
            missing[name] = f"no answer within {timeout:g} s"
            continue
        if error is None:
            results[name] = future.result()
        elif isinstance(error, SetupError):
            missing[name], fatal = str(error), error
        elif isinstance(error, ModelError):
            missing[name] = str(error)
        else:
            missing[name] = as_our_bug(error)
    return Joined(results, missing, fatal)


def _start(audit: Callable[[], Result]) -> Future[Result]:
    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(audit())
        except BaseException as error:
            future.set_exception(error)

    # Not an executor: that waits for its threads at exit, so a hung audit would hang the process.
    threading.Thread(target=run, daemon=True).start()
    return future
