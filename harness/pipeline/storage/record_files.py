"""One versioned JSON record in one file."""

from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from harness.common import disk
from harness.records.base import Record
from harness.records.errors import SetupError

Stored = TypeVar("Stored", bound=Record)


def save(record: Record, file: Path) -> None:
    disk.write_text(file, record.model_dump_json(indent=1) + "\n")


def load(kind: type[Stored], file: Path) -> Stored:
    try:
        return kind.model_validate_json(file.read_bytes())
    except ValidationError as error:
        problems = {".".join(map(str, problem["loc"])): problem["msg"] for problem in error.errors()}
        if "version" in problems:
            raise SetupError(
                f"{file} has a format that this dag-harness does not read. Upgrade it."
            ) from error
        place, problem = next(iter(problems.items()))
        raise damaged(file, f"{place} {problem}".strip()) from error


def damaged(file: Path, cause: str) -> SetupError:
    return SetupError(
        f"The record {file} is damaged ({cause}). Restore it from version control, "
        "or delete it to have its work done again. Nothing was changed."
    )
