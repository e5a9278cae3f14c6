"""
Renames, converts and drops arguments as the skill's table says: in calls, dicts and `default_args`.

https://github.com/apache/airflow/pull/41761
"""

from itertools import chain

import libcst as cst

from harness.rules.argument_editor import BOOLEANS, ArgumentEditor
from harness.rules.cst.arguments import Argument, arguments_of
from harness.rules.cst.constructions import Construction, constructions, default_args_in
from harness.rules.cst.tree import dotted
from harness.rules.moves import moves_for
from harness.rules.own_arguments import is_own, rename_argument
from harness.rules.registry import python_fixer
from harness.rules.signatures import SignatureChange, changes_for, changes_in_force
from harness.rules.source import Source, expression

# These read no connection id of another class from `default_args`, under its old name or its new one.
READ_NO_CONN_ID = ("airflow.providers.standard.", "airflow.PythonOperator")


@python_fixer()
def change_arguments(source: Source) -> None:
    editor = ArgumentEditor(source)
    everything = [made for made in constructions(source) if made.classes or made.is_task]
    tasks = [made for made in everything if made.is_task]
    for made in everything:
        changes = changes_for(source, made)
        for change in changes:
            _change_call(editor, made, change)
            if made.is_task and not change.is_universal:
                _change_inherited(editor, made, change, tasks)
                _spell_out_defaults(editor, made, change, changes)
    own_parameters = {name for made in tasks for name in made.intercepted}
    universal = [change for change in changes_in_force(source) if change.is_universal]
    for entries in default_args_in(source):
        for entry in entries:
            if entry.name in own_parameters:
                continue
            for change in universal:
                editor.change(entry, change, beside=entries)


def _change_call(editor: ArgumentEditor, made: Construction, change: SignatureChange) -> None:
    source, call = editor.source, made.call
    if change.positions and made.is_direct:
        named = arguments_of(source, call, change.positions)
        positional = [each for each in named if each not in made.arguments.found]
        for argument in positional[1:]:
            rename_argument(source, argument, argument.name)
            source.describe(f"Passed `{argument.name}` by keyword")
    given = [each for each in made.arguments if each.name not in made.intercepted]
    for argument in given:
        editor.change(argument, change, beside=given)
    for name, nested in change.nested.items():
        members = [each for each in given if each.name in nested]
        # What cannot be moved is reported as a lost argument.
        if members and not made.arguments.get(name) and all(each.node in call.args for each in members):
            editor.nest(call, name, members)
    if change.notice:
        source.notice(change.notice)


def _change_inherited(
    editor: ArgumentEditor, made: Construction, change: SignatureChange, tasks: list[Construction]
) -> None:
    """A key of `default_args` is changed in place if that concerns no task of another kind."""
    source, inherited = editor.source, [*chain(*made.default_args())]
    for old in sorted({*change.old_arguments, *change.values} - made.intercepted):
        entries = list({each.node: each for each in inherited if each.name == old}.values())
        if not entries:
            continue
        is_nested = old in chain(*change.nested.values())
        is_in_this_file = all(is_own(source, each) for each in entries)
        concerns_others = any(_may_read(source, task, old) for task in tasks if not _is_alike(task, made))
        is_overridden = made.arguments.get(old, change.renamed.get(old, old)) is not None
        if is_in_this_file and not is_nested and not concerns_others:
            for entry in entries:
                editor.change(entry, change, beside=inherited)
        elif old not in change.dropped and not is_overridden:
            _pass_on(editor, made, change, entries)


def _is_alike(other: Construction, made: Construction) -> bool:
    return other is made or (other.classes == made.classes and not other.intercepted)


def _may_read(source: Source, task: Construction, key: str) -> bool:
    if task.intercepted or not task.classes or not key.endswith("_conn_id"):
        return True
    return not all(moves_for(source).current(name).startswith(READ_NO_CONN_ID) for name in task.classes)


def _pass_on(
    editor: ArgumentEditor, made: Construction, change: SignatureChange, entries: list[Argument]
) -> None:
    """The dict stays as it is, and the task gets the value itself."""
    source, entry = editor.source, entries[0]
    new, converted = change.renamed.get(entry.name), editor.converted(entry, change)
    has_new_form = bool(new or converted)
    if not has_new_form and entry.name in change.values:
        return
    value = _visible_value(source, entry) if len(entries) == 1 else None
    if has_new_form and value:
        editor.add(made.call, new or entry.name, expression(converted or "old", old=value))
        source.describe(f"Passed `{entry.name}` of `default_args` as `{new or entry.name}`")
    else:
        successor = new or next(iter(change.nested), entry.name)
        message = f"This task took `{entry.name}` from `default_args`, where it is now ignored."
        source.leftover(made.call, message, f"Pass the value in `{successor}`.")


def _visible_value(source: Source, entry: Argument) -> cst.CSTNode | None:
    """The entry's value in a form that means the same anywhere in this file."""
    is_global = is_own(source, entry) and source.scopes.scope_of(entry.node) is source.tree.module
    if is_global and dotted(entry.value):
        return entry.value.deep_clone()
    value = entry.module.value_of(entry.value).node
    is_constant = isinstance(value, cst.SimpleString | cst.Integer | cst.Float) or dotted(value) in BOOLEANS
    return value.deep_clone() if is_constant else None


def _spell_out_defaults(
    editor: ArgumentEditor, made: Construction, change: SignatureChange, changes: list[SignatureChange]
) -> None:
    if not made.is_direct:
        return
    source, origins = editor.source, [made.arguments, *made.default_args()]
    for name, value in change.defaults.items():
        old_names = [old for each in changes for old, new in each.renamed.items() if new == name]
        if any(each.get(name, *old_names) for each in origins):
            continue
        # Beside `**` of unknown content, a keyword could be given twice.
        if made.arguments.complete:
            editor.add(made.call, name, editor.code(value))
            source.describe(f"Spelled out the legacy default `{name}={value!r}`")
        if not all(each.complete for each in origins):
            source.notice(
                f"`{name}={value!r}` was the legacy default. {source.path} does not show all that its "
                "tasks are given, so check that each still gets the value that it had."
            )
