"""State as plain files: one versioned JSON record for each unit, and one for the batches."""

from pathlib import Path
from typing import Literal, TypeVar

from pydantic import ValidationError

from harness.common import disk
from harness.records.base import Record
from harness.records.errors import SetupError
from harness.records.progress import Progress

Stored = TypeVar("Stored", bound=Record)


class Batches(Record):
    version: Literal[1] = 1
    batches: dict[str, int] = {}
    """By unit. A unit that has gone keeps its entry, and its batch if it comes back."""


class Store:
    def __init__(self, folder: Path) -> None:
        self._units = folder / "units"
        self._batches = folder / "batches.json"

    def batches(self) -> dict[str, int]:
        return _load(Batches, self._batches).batches if self._batches.exists() else {}

    def save_batches(self, batches: dict[str, int]) -> None:
        _save(Batches(batches=dict(sorted(batches.items()))), self._batches)

    def load_all(self) -> dict[str, Progress]:
        records = {}
        for file in sorted(self._units.rglob("*.json")):
            if file.is_file():
                progress = _load(Progress, file)
                if self._units / f"{progress.path}.json" != file:
                    raise _damaged(file, f"it is the record of {progress.path}")
                records[progress.path] = progress
        return records

    def save(self, progress: Progress) -> None:
        _save(progress, self._file(progress.path))

    def remove(self, path: str) -> None:
        self._file(path).unlink(missing_ok=True)

    def _file(self, path: str) -> Path:
        return disk.inside(self._units, f"{path}.json")


def _save(record: Record, file: Path) -> None:
    disk.write_text(file, record.model_dump_json(indent=1) + "\n")


def _load(kind: type[Stored], file: Path) -> Stored:
    try:
        return kind.model_validate_json(file.read_bytes())
    except ValidationError as error:
        problems = {".".join(map(str, problem["loc"])): problem["msg"] for problem in error.errors()}
        if "version" in problems:
            raise SetupError(
                f"{file} has a format that this dag-harness does not read. Upgrade it."
            ) from error
        raise _damaged(file, " ".join(next(iter(problems.items()))).strip()) from error


def _damaged(file: Path, cause: str) -> SetupError:
    return SetupError(
        f"The record {file} is damaged ({cause}). Restore it from version control, "
        "or delete it to have its work done again. Nothing was changed."
    )
