"""A rewritten candidate may use other helpers, or new files. They are proved and promoted with it."""

import re

from harness.common.text import read_text
from harness.pipeline.kinds.registry import discover_units
from harness.pipeline.state.hand_edits import record_edit
from harness.pipeline.state.migration import MigrationState
from harness.pipeline.storage import trees
from harness.records.errors import UnreadableFileError
from harness.records.progress import Progress

USE = re.compile(r"""\b(?:from|import) (?!airflow\b)(?:[^#(\n]|\([^)]*\))*|[\w/-]*\.\w+["']""")
"""An import, or the end of a string that may name a file."""


def follow_new_uses(migration: MigrationState, paths: list[str]) -> None:
    rewritten = [path for path in paths if _may_use_more(migration[path])]
    if not rewritten:
        return
    tree = migration.sandbox.additions() | migration.candidate_tree()
    with trees.folder_holding(tree, migration.workspace.migrated) as root:
        now = {unit.path: unit for unit in discover_units(root, migration.workspace.layout)}
    for unit in (now[path] for path in rewritten if path in now):
        migration.add_helpers(unit.path, unit.helpers)
        used = [*unit.files, *(name for helper in unit.helpers for name in now[helper].files)]
        known = migration[unit.path].candidate.files | migration.helpers(unit.path)
        new = [name for name in used if name not in known]
        migration.also_reads[unit.path] = [name for name in new if name in migration.project.legacy]
        _adopt(migration, unit.path, [name for name in new if name not in migration.project.legacy])


def _may_use_more(progress: Progress) -> bool:
    """Discovery reads the whole project, so it waits for an import or a file name that the draft lacked."""
    if len(progress.revisions) <= 1:
        return False
    first = "".join(progress.revisions[0].candidate.files.values())
    last = "".join(progress.candidate.files.values())
    return bool(set(USE.findall(last)) - set(USE.findall(first)))


def _adopt(migration: MigrationState, path: str, names: list[str]) -> None:
    files = [migration.workspace.migrated / name for name in names]
    try:
        added = {name: read_text(file) for name, file in zip(names, files, strict=True) if file.is_file()}
    except UnreadableFileError as error:
        migration.unreadable[path] = str(error)
        return
    record_edit(migration, path, migration[path].candidate.files | added)
