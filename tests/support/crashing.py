"""Runs a command in a process that fails at its n-th change to the disk.

Booting Airflow for each of a hundred such runs would take too long, so QA's evidence for given files is taken
from real Airflow once and then remembered.
"""

import errno
import multiprocessing
import os
import signal
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path

from harness.cli.main import main
from harness.qa.examiner import Examiner
from harness.records.base import digest
from harness.records.evidence import Evidence


class Runner:
    """The first command runs in a worker. Each later one is a fork of that, with its imports done."""

    def __init__(self, worker, memory):
        self._worker, self._memory, self._warm = worker, memory, False

    def __call__(self, workspace, arguments, fault=None, at=0):
        """`fault` is "kill" or "full". Returns the exit code and what was printed."""
        how, self._warm = _forked if self._warm else _first, True
        status = self._worker.submit(how, workspace, arguments, self._memory, fault, at).result()
        return status, (self._memory / "output").read_text()


@contextmanager
def runner(memory):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as worker:
        yield Runner(worker, memory)


def files_in(root):
    """All that is meant to last, with its permissions."""
    found = (path for path in root.rglob("*") if path.is_file() and ".harness" not in path.parts)
    return {str(path.relative_to(root)): (path.read_bytes(), path.stat().st_mode) for path in found}


def _first(workspace, arguments, memory, *fault):
    _remember_evidence(memory)
    return _run(workspace, arguments, memory, *fault)


def _forked(*order):
    process = multiprocessing.get_context("fork").Process(target=lambda: sys.exit(_run(*order)))
    process.start()
    process.join()
    return process.exitcode


def _run(workspace, arguments, memory, fault, at):
    os.chdir(workspace)
    sys.argv = ["dag-harness", *arguments]
    if fault:
        sys.addaudithook(_failing(str(workspace.parent), fault, at))
    with (memory / "output").open("w") as output, redirect_stdout(output), redirect_stderr(output):
        try:
            main()
        except SystemExit as leaving:
            return leaving.code


def _remember_evidence(memory):
    examine = Examiner.examine

    def remembered(self, *question):
        file = memory / digest(*question)
        if not file.exists():
            file.write_text(examine(self, *question).model_dump_json())
        return Evidence.model_validate_json(file.read_text())

    Examiner.examine = remembered


def _failing(root, fault, at):
    changes = 0

    def hook(event, arguments):
        nonlocal changes
        if event not in ("open", "os.rename", "os.remove") or not str(arguments[0]).startswith(root):
            return
        if fault == "full":
            changes += (writes := event == "open" and bool(arguments[2] & os.O_WRONLY))
            if writes and changes > at:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(arguments[0]))
        elif event != "open" and Path(arguments[0]).exists() and (changes := changes + 1) > at:
            os.kill(os.getpid(), signal.SIGKILL)

    return hook
