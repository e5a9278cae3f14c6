"""
Joins the imports that the migration led to one module, and keeps sorted imports sorted.

https://airflow.apache.org/docs/apache-airflow/stable/release_notes.html#new-stable-dag-authoring-interface-airflow-sdk
"""

from functools import partial
from itertools import groupby

import libcst as cst

from harness.rules.cst.importing import with_name
from harness.rules.cst.layout import Items
from harness.rules.cst.names import Module
from harness.rules.cst.scopes import module_of
from harness.rules.registry import python_fixer
from harness.rules.source import Source

Line = cst.SimpleStatementLine


@python_fixer(trigger=r"(?s)from airflow.*from airflow")
def tidy_imports(source: Source) -> None:
    if not (legacy := source.before_migration()):
        return
    before = [_module(line) for line in _airflow_imports(legacy)]
    kept = _join(source, [module for module in before if before.count(module) > 1])
    were_sorted = all(_is_sorted(run) for run in _runs(legacy, _airflow_imports(legacy), []))
    if were_sorted:
        joined = [line for line in _airflow_imports(source) if line not in kept]
        for run in _runs(source, kept, joined):
            _sort(source, run)


def _sort(source: Source, run: list[Line]) -> None:
    for place, line in zip(run, sorted(run, key=_module), strict=True):
        if place is not line:
            moved = place.with_changes(body=line.body, trailing_whitespace=line.trailing_whitespace)
            source.replace(place, moved)
            source.describe("Kept the imports sorted")


def _join(source: Source, already_split: list[str]) -> list[Line]:
    first: dict[str, Line] = {}
    kept = []
    for line in _airflow_imports(source):
        module = _module(line)
        host = first.setdefault(module, line)
        has_comment = line.trailing_whitespace.comment or "#" in source.tree.code(line.body[0])
        if host is line or module in already_split or has_comment:
            kept.append(line)
            continue
        for alias in Items(line.body[0]).items:
            clause = " as ".join(filter(None, (alias.evaluated_name, alias.evaluated_alias)))
            source.rewrite.updates[host.body[0]].append(partial(with_name, clause=clause))
        source.remove(line)
        source.describe(f"Joined the imports from `{module}`")
    return kept


def _airflow_imports(module: Module) -> list[Line]:
    lines = (each for each in module.tree.module.body if isinstance(each, Line))
    return [line for line in lines if len(line.body) == 1 and _lists_airflow_names(line.body[0])]


def _lists_airflow_names(statement: cst.BaseSmallStatement) -> bool:
    if not isinstance(statement, cst.ImportFrom) or isinstance(statement.names, cst.ImportStar):
        return False
    return module_of(statement).partition(".")[0] == "airflow"


def _runs(module: Module, lines: list[Line], gone: list[Line]) -> list[list[Line]]:
    """Neighbours with no other statement, comment or blank line between them."""
    run, numbered = 0, []
    for statement in module.tree.module.body:
        run += bool(statement.leading_lines)
        if isinstance(statement, Line) and statement in lines:
            numbered.append((run, statement))
        elif statement not in gone:
            run += 1
    return [[line for _, line in group] for _, group in groupby(numbered, key=lambda pair: pair[0])]


def _is_sorted(run: list[Line]) -> bool:
    return run == sorted(run, key=_module)


def _module(line: Line) -> str:
    return module_of(cst.ensure_type(line.body[0], cst.ImportFrom))
