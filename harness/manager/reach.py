"""Which findings in a shared file concern a DAG that uses it."""

import ast
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from harness.common.python_source import read_python
from harness.records.base import Files
from harness.records.findings import Finding

WORD = re.compile(r"\w+")


class TopLevelDefinition(NamedTuple):
    path: str
    name: str
    lines: range
    mentions: frozenset[str]

    def holds(self, finding: Finding) -> bool:
        return finding.path == self.path and finding.line in self.lines


def within_reach(findings: Iterable[Finding], files: Files, helpers: Files) -> list[Finding]:
    """Drop only the findings inside a function or class that nothing in `files` can lead to.

    Names are followed as bare words, which errs towards keeping a finding.
    """
    findings = list(findings)
    if not findings:
        return []
    unreached = _unreached(files, helpers)
    return [finding for finding in findings if not any(each.holds(finding) for each in unreached)]


def _unreached(files: Files, helpers: Files) -> list[TopLevelDefinition]:
    words = {word for text in files.values() for word in WORD.findall(text)}
    unreached = []
    for path, text in helpers.items():
        on_import, definitions = _outline(path, text)
        words |= on_import
        unreached += definitions
    while reached := [each for each in unreached if each.name in words]:
        unreached = [each for each in unreached if each.name not in words]
        for definition in reached:
            words |= definition.mentions
    return unreached


@lru_cache(maxsize=256)
def _outline(path: str, text: str) -> tuple[frozenset[str], list[TopLevelDefinition]]:
    """The words that an import of the file evaluates, and the definitions that run only when used."""
    source = read_python(path, text)
    if source.fault:
        return frozenset(WORD.findall(text)), []
    on_import: set[str] = set()
    definitions = []
    for statement in source.statements:
        words = frozenset(WORD.findall(ast.unparse(statement)))
        if isinstance(statement, ast.FunctionDef | ast.ClassDef) and "AirflowPlugin" not in words:
            lines = range(statement.lineno, (statement.end_lineno or statement.lineno) + 1)
            definitions.append(TopLevelDefinition(path, statement.name, lines, words))
        elif not _only_imports_names(statement):
            on_import |= words
    return frozenset(on_import), definitions


def _only_imports_names(statement: ast.stmt) -> bool:
    """To import a name is not to use it. But under an alias, a use would go unseen."""
    return isinstance(statement, ast.ImportFrom) and not any(alias.asname for alias in statement.names)
