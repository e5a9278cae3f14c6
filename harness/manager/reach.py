"""Which findings in a shared file concern a DAG that uses it."""

import ast
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from harness.manager.syntax import read_python
from harness.records.base import Files
from harness.records.findings import Finding

WORD = re.compile(r"\w+")


class TopLevelDefinition(NamedTuple):
    name: str
    lines: range
    mentions: frozenset[str]


def within_reach(findings: Iterable[Finding], files: Files, helpers: Files) -> list[Finding]:
    """Drop only the findings inside a function or class that nothing in `files` can lead to.

    Names are followed as bare words, which errs towards keeping a finding.
    """
    findings = list(findings)
    if not findings:
        return []
    outlines = {path: _outline(path, text) for path, text in helpers.items()}
    reached = {word for text in files.values() for word in WORD.findall(text)}
    reached.update(*(always for always, _ in outlines.values()))
    unreached = [(path, each) for path, (_, definitions) in outlines.items() for each in definitions]
    while newly := [definition for _, definition in unreached if definition.name in reached]:
        unreached = [(path, each) for path, each in unreached if each.name not in reached]
        reached.update(*(definition.mentions for definition in newly))
    return [
        finding
        for finding in findings
        if not any(finding.path == path and finding.line in each.lines for path, each in unreached)
    ]


@lru_cache(maxsize=256)
def _outline(path: str, text: str) -> tuple[frozenset[str], list[TopLevelDefinition]]:
    """The words that an import of the file evaluates, and the definitions that run only when used."""
    nodes = read_python(path, text).nodes
    if not nodes or not isinstance(module := nodes[0], ast.Module):
        return frozenset(WORD.findall(text)), []
    always: set[str] = set()
    definitions = []
    for statement in module.body:
        words = frozenset(WORD.findall(ast.unparse(statement)))
        if isinstance(statement, ast.FunctionDef | ast.ClassDef) and "AirflowPlugin" not in words:
            lines = range(statement.lineno, (statement.end_lineno or statement.lineno) + 1)
            definitions.append(TopLevelDefinition(statement.name, lines, words))
        elif not isinstance(statement, ast.ImportFrom) or any(alias.asname for alias in statement.names):
            always |= words
    return frozenset(always), definitions
