"""Chooses what Airflow imports once, before it forks. A cloud provider takes seconds to import."""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from harness.estate.files import project_files
from harness.estate.text import text_or_nothing
from harness.records.layout import Layout

IMPORT = re.compile(r"^(?:import ([\w.]+)|from (\w[\w.]*) import (\([^)]*\)|.*))", re.MULTILINE)
INTERCEPTED = ("requests", "httpx")
"""The probe records their requests only if they are there before DAG code runs."""
MOST_MODULES = 400


def worth_preloading(root: Path, layout: Layout, renames: Mapping[str, str]) -> list[str]:
    """The project is not on the import path yet, so its own modules among these are passed over."""
    uses: Counter[str] = Counter()
    for path in project_files(root, layout):
        if path.endswith(".py"):
            uses.update(_modules_in(text_or_nothing(root / path), renames))
    return [*INTERCEPTED, *sorted(name for name, count in uses.most_common(MOST_MODULES) if count > 1)]


def _modules_in(code: str, renames: Mapping[str, str]) -> set[str]:
    found = set()
    for imported, module, names in IMPORT.findall(code):
        found.add(imported or module)
        for dotted in (f"{module}.{name}" for name in re.findall(r"\w+", names)):
            if dotted.islower() and dotted.startswith("airflow."):
                found.add(dotted)
            # Most of the tree is not migrated yet when the target boots.
            found.update(new.rpartition(".")[0] for old, new in renames.items() if old.startswith(dotted))
    return found
