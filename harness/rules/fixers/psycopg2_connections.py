"""
Gives code that was written for psycopg2 a connection of psycopg2, made from the same hook.

https://github.com/apache/airflow/pull/70360
"""

import re

import libcst as cst

from harness.records.units import UnitKind
from harness.rules.cst.tree import walk
from harness.rules.library_objects import LibraryObjects
from harness.rules.registry import python_fixer
from harness.rules.source import Source

FIRST_WITH_PSYCOPG_3 = (3, 3)
IMPORTS_PSYCOPG2 = re.compile(r"^\s*(?:from|import) psycopg2\b", re.MULTILINE)
OF_THE_HOOK = ("postgres connection", "postgres cursor")


@python_fixer(trigger=r"\.get_c(onn|ursor)\(")
def connect_with_psycopg2(source: Source) -> None:
    if source.target < FIRST_WITH_PSYCOPG_3:
        return
    objects = LibraryObjects(source)
    imports_it = any(IMPORTS_PSYCOPG2.search(text) for text in source.files.values())
    if not imports_it and not _members_of_psycopg2(source, objects) and not _hands_one_out(source, objects):
        return
    for method, code in (("get_conn", ""), ("get_cursor", ".cursor()")):
        for call, callee in objects.calls_of(method, "postgres hook"):
            source.replace(call, f"psycopg2_connection(hook){code}", hook=callee.value)
            source.describe(f"`{method}` of `PostgresHook` still connects with psycopg2")
            source.notice("Keep `psycopg2-binary` installed on the target. This code connects with it.")


@python_fixer(trigger=r"psycopg2|cursor|raw_connection")
def report_what_still_meets_psycopg_3(source: Source) -> None:
    if source.target < FIRST_WITH_PSYCOPG_3:
        return
    objects = LibraryObjects(source)
    for use in [*_members_of_psycopg2(source, objects), *_helpers_of_psycopg2(source, objects)]:
        source.leftover(
            use,
            "This needs psycopg2, and the connection comes from `PostgresHook`, which now uses psycopg 3.",
            "Open the connection with `psycopg2.connect`, or port the call: `executemany` for "
            "`execute_values` and `execute_batch`, `cursor.copy` for `copy_expert`, "
            "`row_factory` for `cursor_factory`.",
        )
    for handler in source.tree.find(cst.ExceptHandler):
        caught = [source.name_of(part) or "" for part in walk(handler.type)] if handler.type else []
        libraries = {name.partition(".")[0] for name in caught}
        if "psycopg2" in libraries and "psycopg" not in libraries and _calls_a_hook(source, objects, handler):
            source.leftover(
                handler,
                "`PostgresHook` now raises the errors of psycopg 3, which this does not catch.",
                "Catch the error of the same name from `psycopg` or `psycopg.errors` as well.",
            )


def _members_of_psycopg2(source: Source, objects: LibraryObjects) -> list[cst.CSTNode]:
    names = source.table("psycopg2_members")
    members = [each for each in source.tree.find(cst.Attribute) if each.attr.value in names]
    return [member for member in members if objects.held_by(member.value, *OF_THE_HOOK)]


def _helpers_of_psycopg2(source: Source, objects: LibraryObjects) -> list[cst.CSTNode]:
    """Calls in which something of psycopg2 meets a connection or a cursor of the hook."""
    found: list[cst.CSTNode] = []
    for call in source.tree.find(cst.Call):
        parts = [call.func, *(each.value for each in call.args)]
        if isinstance(call.func, cst.Attribute):
            parts.append(call.func.value)
        names = (source.name_of(inner) or "" for part in parts for inner in walk(part))
        if any(name.startswith("psycopg2.") for name in names) and any(
            objects.held_by(part, *OF_THE_HOOK) for part in parts
        ):
            found.append(call)
    return found


def _hands_one_out(source: Source, objects: LibraryObjects) -> bool:
    """A helper cannot see what its users do with it."""
    exits: list[cst.Return | cst.Yield] = [*source.tree.find(cst.Return), *source.tree.find(cst.Yield)]
    is_helper = source.job.unit.kind != UnitKind.DAG
    return is_helper and any(each.value and objects.held_by(each.value, *OF_THE_HOOK) for each in exits)


def _calls_a_hook(source: Source, objects: LibraryObjects, handler: cst.ExceptHandler) -> bool:
    guarded = cst.ensure_type(source.tree.parent(handler), cst.Try).body
    members = [each for each in walk(guarded) if isinstance(each, cst.Attribute)]
    uses = [each.value for each in members if not each.attr.value.startswith("get_connection")]
    return any(objects.held_by(use, "postgres hook", *OF_THE_HOOK) for use in uses)
