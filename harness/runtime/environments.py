"""Builds Airflow environments."""

import json
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from harness.records.base import Record, digest
from harness.records.errors import SetupError
from harness.records.runtime import Stack
from harness.runtime.interpreters import describe, find_python
from harness.runtime.uv import run_uv


class Environment(Record):
    python: Path
    airflow_version: str
    key: str
    missing: tuple[str, ...] = ()
    readable: tuple[Path, ...] = ()


def ensure_environment(stack: Stack, say: Callable[[str], None]) -> Environment:
    key = digest(stack)[:12]
    folder = Path(os.environ.get("DAG_HARNESS_CACHE") or user_cache_path("dag-harness")) / "early" / key
    with FileLock(f"{folder}.lock"):
        if not (folder / "ready.json").exists():
            shutil.rmtree(folder, ignore_errors=True)
            say(f"Building Airflow {stack.airflow}")
            base = find_python(["3.8" if stack.generation == 1 else "3.11"])
            assert base
            run_uv("venv", "--python", base.path, folder)
            era = {
                1: ["--exclude-newer=2021-03-18", "setuptools", "sqlalchemy<1.4"],
                2: ["--exclude-newer=2025-02-11"],
                3: [],
            }
            python = folder / "bin/python"
            done = run_uv(
                "pip",
                "install",
                "--compile-bytecode",
                "--python",
                python,
                f"apache-airflow=={stack.airflow}",
                *era[stack.generation],
                *(stack.providers if stack.generation > 1 else ()),
            )
            if done.returncode:
                raise SetupError(done.stderr)
            made = Environment(
                python=python, airflow_version=stack.airflow, key=key, readable=describe(python).readable
            )
            (folder / "ready.json").write_text(made.model_dump_json())
        return Environment(**json.loads((folder / "ready.json").read_text()))
