"""Opens a workspace, and notices what changed in the project and in the sandbox since the last run."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from harness.common.text import read_text, text_or_nothing
from harness.estate.airflow_settings import behaviour_settings
from harness.estate.discovery.batches import assign_batches
from harness.estate.discovery.left_out import with_left_out
from harness.estate.files import list_project
from harness.pipeline.kinds.registry import discover_units
from harness.pipeline.state.declaration import Pipeline
from harness.pipeline.state.migration import MigrationState
from harness.pipeline.storage.mirror import Mirror
from harness.pipeline.storage.store import Store
from harness.pipeline.storage.workspace import BusyError, Workspace
from harness.records.base import Files
from harness.records.briefs import MigrationSpec
from harness.records.errors import SetupError, UnreadableFileError
from harness.records.progress import Progress
from harness.records.review import Candidate
from harness.records.revising import edited_by_hand
from harness.records.units import Unit
from harness.rules.caller_facts import with_caller_facts
from harness.rules.skills import load_skill

USE = re.compile(r"""\b(?:from|import) (?!airflow\b)(?:[^#(\n]|\([^)]*\))*|[\w/-]*\.\w+["']""")
"""An import, or the end of a string that may name a file."""

Say = Callable[[str], None]


@contextmanager
def open_migration(
    workspace: Workspace, say: Say, pipeline: Pipeline | None = None
) -> Iterator[MigrationState]:
    """The migration, up to date, with the workspace locked."""
    with workspace.locked():
        yield _refreshed(workspace, say, pipeline or Pipeline())


@contextmanager
def looking_at(workspace: Workspace, say: Say) -> Iterator[tuple[MigrationState, bool]]:
    """The migration, and whether we hold the workspace. While a run does, it is as that run saved it."""
    with ExitStack() as stack:
        try:
            stack.enter_context(workspace.locked(patience=0))
        except BusyError:
            store = Store(workspace.state)
            units, batches = _survey(workspace, store)
            yield (
                MigrationState(
                    workspace, _spec(workspace), Pipeline(), units, batches, store.load_all(), say
                ),
                False,
            )
        else:
            yield _refreshed(workspace, say, Pipeline()), True


def read_migration(workspace: Workspace, say: Say) -> MigrationState:
    with looking_at(workspace, say) as (migration, _):
        return migration


def _refreshed(workspace: Workspace, say: Say, pipeline: Pipeline) -> MigrationState:
    store, mirror = Store(workspace.state), Mirror(workspace, say)
    records = store.load_all()
    mirror.take_in_project(records)
    units, batches = _survey(workspace, store)
    if not units:
        folders = ", ".join(workspace.settings.layout.dags)
        raise SetupError(f"There are no DAG files in {workspace.project} (layout.dags is: {folders}).")
    store.save_batches(batches)
    migration = MigrationState(workspace, _spec(workspace), pipeline, units, batches, records, say)
    for path in [path for path, progress in records.items() if progress.draft]:
        _restart_if_outdated(migration, path)
    drafted = [path for path in migration.units if migration[path].draft]
    for path in drafted:
        # A missing file is a deleted sandbox, not an edit.
        lost = {name for name in migration[path].candidate.files if not (workspace.migrated / name).exists()}
        mirror.publish({name: migration[path].candidate.files[name] for name in lost})
    mirror.fill({name for unit in units for name in unit.files})
    take_in_edits(migration, drafted)
    return migration


def _survey(workspace: Workspace, store: Store) -> tuple[list[Unit], dict[str, int]]:
    units = discover_units(workspace.baseline, workspace.settings.layout)
    units = with_caller_facts(units, lambda path: text_or_nothing(workspace.baseline / path))
    project, layout = workspace.project, workspace.settings.layout
    units = with_left_out(units, project, list_project(project, layout), layout)
    known = store.batches()
    return units, known | assign_batches(units, known, workspace.settings.batch_size)


def _spec(workspace: Workspace) -> MigrationSpec:
    settings = workspace.settings
    return MigrationSpec(
        skill=load_skill(settings.skill, workspace.root),
        legacy_version=settings.legacy.airflow,
        target_version=settings.target.airflow,
        airflow_settings=behaviour_settings(workspace.baseline, settings.layout),
        adopt=settings.adopt,
        providers=settings.target.providers,
        packages=tuple(name for name in settings.target.packages if name not in settings.legacy.packages),
    )


def _restart_if_outdated(migration: MigrationState, path: str) -> None:
    progress = migration[path]
    try:
        origin = migration.origin(path) if path in migration.units else None
    except UnreadableFileError:
        origin = None
    if origin == progress.origin:
        return
    same_source = origin and progress.origin and origin.legacy == progress.origin.legacy
    if same_source and (progress.hand_edits or edits_on_disk(migration, path)):
        migration.write(path, "fixers", {"origin": origin})  # A person's work outlives a change of skill.
        return
    if origin and not same_source:
        migration.say(f"{path} changed in the project, so it will be migrated again.")
    migration.mirror.withdraw(progress)
    migration.replace(progress.restarted())


def take_in_edits(migration: MigrationState, paths: list[str]) -> None:
    """Record what a person changed in the sandbox, then make the sandbox show each candidate."""
    edits = {path: edits_on_disk(migration, path) for path in paths}
    for path, edited in edits.items():
        if edited:
            _record_edit(migration, path, edited)
        publish(migration, path)
    if rewritten := [path for path in paths if _may_use_more(migration[path])]:
        _follow_new_uses(migration, rewritten)


def publish(migration: MigrationState, path: str) -> None:
    progress = migration[path]
    if progress.published != (newest := progress.revisions[-1].number) and path not in migration.unreadable:
        migration.mirror.publish(progress.candidate.files)
        migration.write(path, "runner", {"published": newest}, files=progress.candidate.files)


def edits_on_disk(migration: MigrationState, path: str) -> Files:
    progress = migration[path]
    # Until a revision is published whole, the sandbox may still show an earlier one.
    ours = [progress.candidate.files]
    if progress.published != progress.revisions[-1].number:
        ours += [migration.legacy(path), *(revision.candidate.files for revision in progress.revisions)]
    on_disk = _read_sandbox(migration, path, list(progress.candidate.files))
    return {name: text for name, text in on_disk.items() if all(text != files.get(name) for files in ours)}


def _read_sandbox(migration: MigrationState, path: str, names: list[str]) -> Files:
    root = migration.workspace.migrated
    migration.unreadable.pop(path, None)
    try:
        return {name: read_text(root / name) for name in names if (root / name).is_file()}
    except UnreadableFileError as error:
        migration.unreadable[path] = str(error)
        return {}


def _record_edit(migration: MigrationState, path: str, edited: Files) -> None:
    progress = migration[path]
    candidate: Candidate = edited_by_hand(progress.candidate, progress.candidate.files | edited)
    migration.write(path, "gate", {"hand_edits": (*progress.hand_edits, progress.next_revision(candidate))})
    migration.say(
        f"{', '.join(edited)}: edited by hand. The edit is kept, and goes through the Manager and QA."
    )


def _may_use_more(progress: Progress) -> bool:
    """Discovery reads the whole project, so it waits for an import or a file name that the draft lacked."""
    if len(progress.revisions) == 1:
        return False
    first, last = ("".join(progress.revisions[n].candidate.files.values()) for n in (0, -1))
    return bool(set(USE.findall(last)) - set(USE.findall(first)))


def _follow_new_uses(migration: MigrationState, paths: list[str]) -> None:
    """A rewritten candidate may use other helpers, or new files, which must be promoted with it."""
    workspace = migration.workspace
    now = {unit.path: unit for unit in discover_units(workspace.migrated, workspace.settings.layout)}
    for unit in (now[path] for path in paths if path in now):
        migration.add_helpers(unit.path, unit.helpers)
        used = [*unit.files, *(name for helper in unit.helpers for name in now[helper].files)]
        known = migration[unit.path].candidate.files | migration.helpers(unit.path)
        new = [name for name in used if name not in known and not (workspace.baseline / name).exists()]
        if new and (added := _read_sandbox(migration, unit.path, new)):
            _record_edit(migration, unit.path, added)
            publish(migration, unit.path)
