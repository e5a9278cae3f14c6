"""Saves the overview, unless a file has changed since the command read it."""

import os
from collections.abc import Iterator
from pathlib import Path

import harness
from harness.estate.files import list_project
from harness.pipeline.state.hand_edits import edits_in_sandbox
from harness.pipeline.state.migration import MigrationState
from harness.pipeline.state.project import files_of_project
from harness.pipeline.storage import overview, settings_file
from harness.pipeline.storage.store import Store
from harness.records.status import State, UnitStatus
from harness.rules.skills import skill_folders


def keep_overview(migration: MigrationState, statuses: list[UnitStatus], has_written: bool) -> None:
    """Call this with the workspace locked. With `has_written`, the reports and the sandbox are up to date."""
    if any(unit.left_out for unit in migration.units.values()):
        return  # What is left out has no stamps that would tell when it is mended.
    workspace = migration.workspace
    listing = list_project(workspace.project, workspace.layout)
    files = files_of_project(workspace, listing)
    generated = [path for top in workspace.generated if top != workspace.cache for path in _walk(top)]
    only_read = [*(str(workspace.project / path) for path in files), *_other_inputs(migration)]
    inputs = overview.stamps(only_read if has_written else [*only_read, *generated])
    places = [str(workspace.project / path) for path in (*listing.folders, *listing.left_out)]
    others = overview.stamps([*places, *generated])
    # Checked after the stamps are taken, so that any later change shows in them.
    has_newer_input = any(stamp and stamp[0] >= workspace.opened_at for stamp in inputs.values())
    if has_newer_input or files != migration.project.present:
        return
    if has_written and _was_written_by_others(migration):
        return
    at_rest = [status.unit.path for status in statuses if has_written and _is_at_rest(migration, status)]
    rows = [overview.Row.of(status) for status in statuses]
    overview.keep(
        workspace.root, overview.Overview(rows, workspace.settings.engine, at_rest), others | inputs
    )


def _was_written_by_others(migration: MigrationState) -> bool:
    """By an editor in the sandbox, or by git in `state/`."""
    known = sum(len(history.work) + len(history.events) for history in migration.histories.values())
    if Store(migration.workspace).count() != known:
        return True
    return any(edits_in_sandbox(migration, path) for path in migration.units)


def _is_at_rest(migration: MigrationState, status: UnitStatus) -> bool:
    progress = migration[status.unit.path]
    if status.state is State.PENDING or status.awaits_renewal or progress.fault:
        return False
    is_halted = progress.triage is not None and progress.triage.outcome == "halted"
    has_every_audit = progress.join is not None and not progress.join.missing
    return has_every_audit and not is_halted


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
