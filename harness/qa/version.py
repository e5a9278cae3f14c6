"""QA's version. It is made from the code, so that no mend can forget to raise it."""

from functools import cache
from pathlib import Path

import harness.probe
from harness.records.base import digest


@cache
def qa_version() -> str:
    folders = (Path(__file__).parent, Path(harness.probe.__file__).parent)
    sources = [path for folder in folders for path in sorted(folder.rglob("*.py"))]
    return digest([path.read_text(encoding="utf-8") for path in sources])
