"""Saves the overview, unless a file has changed behind the migration's back."""

import os
from collections.abc import Iterator
from pathlib import Path

import harness
from harness.estate.files import list_project
from harness.pipeline.state.migration import MigrationState
from harness.pipeline.state.opening import edits_on_disk
from harness.pipeline.storage import overview, settings_file
from harness.pipeline.storage.mirror import files_of_project, files_under
from harness.records.status import State, UnitStatus
from harness.rules.skills import skill_folders


def keep_overview(migration: MigrationState, statuses: list[UnitStatus], documented: bool) -> None:
    """Call this with the workspace locked."""
    if any(unit.left_out for unit in migration.units.values()):
        return  # What is left out has no stamps that would tell when it is mended.
    workspace = migration.workspace
    generated = [folder for folder in workspace.generated if folder != workspace.cache]
    listing = list_project(workspace.project, workspace.settings.layout)
    files = files_of_project(workspace)
    inputs = overview.stamps([*(str(workspace.project / path) for path in files), *_other_inputs(migration)])
    others = overview.stamps(
        [
            *(str(workspace.project / path) for path in (*listing.folders, *listing.left_out)),
            *(p for top in generated for p in _walk(top)),
        ]
    )
    # Checked after the stamps are taken, so that any later change shows in them.
    if any(stamp and stamp[0] >= workspace.opened_at for stamp in inputs.values()):
        return
    if files != set(files_under(workspace.baseline)) or any(
        edits_on_disk(migration, path) for path in migration.units if migration[path].draft
    ):
        return
    at_rest = [status.unit.path for status in statuses if documented and _is_at_rest(migration, status)]
    rows = [overview.Row.of(status) for status in statuses]
    overview.keep(
        workspace.root, overview.Overview(rows, workspace.settings.engine, at_rest), others | inputs
    )


def _is_at_rest(migration: MigrationState, status: UnitStatus) -> bool:
    progress = migration[status.unit.path]
    halted = progress.triage and progress.triage.outcome == "halted"
    unanswered = not progress.join or progress.join.missing
    return not (status.state is State.PENDING or progress.fault or halted or unanswered)


def _other_inputs(migration: MigrationState) -> Iterator[str]:
    workspace, layout = migration.workspace, migration.workspace.settings.layout
    yield str(workspace.root / settings_file.NAME)
    yield from map(str, Path(harness.__file__).parent.rglob("*.py"))
    for name in filter(None, (*layout.variables, *layout.connections, layout.airflow_cfg)):
        yield str(workspace.project / name)
    for folder in skill_folders(workspace.settings.skill, workspace.root):
        yield from _walk(folder)


def _walk(top: Path) -> Iterator[str]:
    yield str(top)
    for folder, folders, files in os.walk(top):
        yield from (os.path.join(folder, name) for name in (*folders, *files))
