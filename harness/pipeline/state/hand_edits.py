"""Takes in what people changed: in the sandbox, in promoted files, and on other lines of work."""

from harness.common.merging import merge_files
from harness.pipeline.state import selection
from harness.pipeline.state.migration import MigrationState
from harness.pipeline.state.similarity import similarity
from harness.pipeline.storage.candidate_tree import SandboxEdit
from harness.records.base import Files
from harness.records.errors import UnreadableFileError
from harness.records.history import UnitHistory
from harness.records.progress import Progress
from harness.records.revising import EditSource, with_hand_edit


def keep_edits_of_other_versions(migration: MigrationState) -> None:
    """An edit belongs to the version that it was made in, though the project may have left that since."""
    for name in migration.sandbox.touched():
        edit = _readable_edit(migration, name)
        if edit is None or edit.written is None:
            continue
        made_in = _other_version_that_had(migration, name, edit.written)
        if made_in:
            files = merge_files({name: edit.written}, {name: edit.text}, made_in.candidate.files)
            rejections = len(migration.history(made_in.path).rejections)
            migration.save_aside(with_hand_edit(made_in, files, EditSource.SANDBOX, rejections))
            migration.sandbox.mark_taken_in(name, edit.text)
            migration.say(f"{name}: edited by hand. The edit is kept with the version that it was made in.")


def take_in_edits(migration: MigrationState, path: str) -> bool:
    """Whether the candidate has changed. Only an edit in the sandbox is saved: the others are found again."""
    before = migration[path]
    progress = selection.with_edits_of_other_lines(before, migration.history(path))
    progress = _with_edits_in_project(migration, progress)
    edits = edits_in_sandbox(migration, path)
    base = {name: _base_of(edit, progress.candidate.files[name]) for name, edit in edits.items()}
    texts = {name: edit.text for name, edit in edits.items()}
    migration.keep(progress)
    record_edit(migration, path, merge_files(base, texts, progress.candidate.files))
    for name, text in texts.items():
        migration.sandbox.mark_taken_in(name, text)
    if migration[path].hand_edits:  # A person's work is not drafted again for another skill.
        migration.keep(migration[path].model_copy(update={"origin": migration.origin(path)}))
    return migration[path].candidate != before.candidate


def record_edit(migration: MigrationState, path: str, files: Files) -> None:
    progress = migration[path]
    changed = [name for name, text in files.items() if text != progress.candidate.files.get(name)]
    if changed:
        edited = with_hand_edit(progress, files, EditSource.SANDBOX, len(migration.history(path).rejections))
        migration.write(path, "gate", {"hand_edits": edited.hand_edits})
        migration.say(
            f"{', '.join(changed)}: edited by hand. The edit is kept, and goes through the Manager and QA."
        )


def edits_in_sandbox(migration: MigrationState, path: str) -> dict[str, SandboxEdit]:
    """Those that are not taken in yet. A file that cannot be read is noted in `migration.unreadable`."""
    edits = {}
    migration.unreadable.pop(path, None)
    for name in migration[path].candidate.files:
        try:
            edit = migration.sandbox.edit_of(name)
        except UnreadableFileError as error:
            migration.unreadable[path] = str(error)
            return {}
        if edit is None:
            continue
        is_an_old_copy = edit.written is None and edit.text in migration.history(path).texts_of(name)
        if is_an_old_copy:
            migration.sandbox.mark_taken_in(name, edit.text)
        else:
            edits[name] = edit
    return edits


def awaits_its_draft(migration: MigrationState, name: str) -> bool:
    """Whether a file of a unit with no candidate yet holds an edit, which is merged once there is one."""
    edit = _readable_edit(migration, name)
    return edit is not None and edit.written is not None


def _readable_edit(migration: MigrationState, name: str) -> SandboxEdit | None:
    try:
        return migration.sandbox.edit_of(name)
    except UnreadableFileError:
        return None  # Its unit says so, or else the file is set aside.


def _base_of(edit: SandboxEdit, candidate: str) -> str:
    return candidate if edit.written is None else edit.written


def _other_version_that_had(migration: MigrationState, name: str, text: str) -> Progress | None:
    """None also if the present version had it."""
    had_it = [
        progress
        for history in migration.histories.values()
        for progress in history.work.values()
        if any(revision.candidate.files.get(name) == text for revision in progress.revisions)
    ]
    if not had_it or any(each.legacy == migration[each.path].legacy for each in had_it):
        return None
    assert had_it[0].origin
    return selection.line_of_work(migration.history(had_it[0].path), had_it[0].origin)


def _with_edits_in_project(migration: MigrationState, progress: Progress) -> Progress:
    """The candidate follows an edit of a promoted file, and follows again if that is undone."""
    history, promoted = migration.history(progress.path), migration.project.promoted
    base, texts, edits = {}, {}, dict(progress.project_edits)
    for name in progress.candidate.files.keys() & promoted.keys():
        texts[name] = promoted[name]
        sent = _nearest_promoted(history, progress.legacy, name, texts[name])
        base[name] = edits.pop(name, sent)
        if texts[name] != sent:
            edits[name] = texts[name]
    files = merge_files(base, texts, progress.candidate.files)
    progress = with_hand_edit(progress, files, EditSource.PROJECT, len(history.rejections))
    return progress.model_copy(update={"project_edits": edits})


def _nearest_promoted(history: UnitHistory, legacy: Files, name: str, text: str) -> str:
    """The text itself if it was promoted, or if this version never was."""
    sent = [each.files[name] for each in history.promotions if each.legacy == legacy and name in each.files]
    if not sent or text in sent:
        return text
    return max(reversed(sent), key=lambda each: similarity({name: each}, {name: text}))
