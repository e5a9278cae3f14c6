"""Where the log goes: to a file in the workspace, and with `--verbose` to standard error too."""

import logging
from pathlib import Path

from harness.common.plain import printable

FILE = Path(".harness", "harness.log")
FORMAT = "%(asctime)s %(levelname)s %(name)s: %(message)s"
LARGEST_FILE_BYTES = 10 * 2**20

_root = logging.getLogger("harness")


class _PrintableFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return printable(super().format(record))


class _LogFile(logging.FileHandler):
    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        """A full disk is reported by the write that matters."""

    def emit(self, record: logging.LogRecord) -> None:
        try:
            super().emit(record)
        except OSError:  # The file is opened outside of what `handleError` covers.
            self.handleError(record)


def start(file: Path, verbose: bool) -> None:
    _root.handlers.clear()
    _root.setLevel(logging.DEBUG)
    _to_file(file)
    if verbose:
        _to_terminal()


def _to_terminal() -> None:
    handler = logging.StreamHandler()
    # What `say` logs has been printed already.
    handler.addFilter(lambda record: record.name != "harness.cli.terminal")
    _add(handler)


def _to_file(file: Path) -> None:
    """A large log is set aside, in place of the one before. With no folder for it yet, nothing is logged."""
    if file.is_file() and file.stat().st_size > LARGEST_FILE_BYTES:
        file.replace(f"{file}.1")
    _add(_LogFile(file, encoding="utf-8", delay=True))


def _add(handler: logging.Handler) -> None:
    handler.setFormatter(_PrintableFormatter(FORMAT))
    _root.addHandler(handler)
