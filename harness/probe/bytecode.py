"""A script that compiles a folder of packages: without bytecode, Airflow starts three times slower.

Environments share most of their files, so each file is compiled once into a store, by content, and linked.
"""

from __future__ import annotations

import contextlib
import hashlib
import importlib.util
import os
import py_compile
import shutil
import sys
from pathlib import Path
from typing import Iterator

NEVER_IMPORTED = {"tests", "__pycache__", "node_modules"}


def compile_share(packages: str, store: str, share: int, shares: int) -> None:
    harness = os.getppid()
    for source in sorted(_sources(packages))[share::shares]:
        if os.getppid() != harness:
            return
        name = hashlib.sha256(importlib.util.MAGIC_NUMBER + Path(source).read_bytes()).hexdigest()
        stored, compiled = os.path.join(store, name[:2], name[2:]), importlib.util.cache_from_source(source)
        with contextlib.suppress(py_compile.PyCompileError):  # a template, or code for another Python
            if not os.path.exists(stored):
                mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
                py_compile.compile(source, stored, doraise=True, invalidation_mode=mode)
            os.makedirs(os.path.dirname(compiled), exist_ok=True)
            try:
                os.link(stored, compiled)
            except OSError:  # no links on this file system, or too many to one empty `__init__`
                shutil.copyfile(stored, f"{compiled}.copy")
                os.replace(f"{compiled}.copy", compiled)


def _sources(packages: str) -> Iterator[str]:
    for folder, folders, names in os.walk(packages):
        folders[:] = set(folders) - NEVER_IMPORTED
        yield from (os.path.join(folder, name) for name in names if name.endswith(".py"))


if __name__ == "__main__":
    compile_share(sys.argv[1], sys.argv[2], int(sys.argv[3]), int(sys.argv[4]))
