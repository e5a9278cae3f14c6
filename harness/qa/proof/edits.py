"""Pairs the statements of two versions of a file, and finds the smallest parts in which each pair differs."""

import ast
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, NamedTuple

from harness.probe.coverage.regions import BLOCKS
from harness.qa.proof.python_file import Statement
from harness.qa.proof.references import References

LEAST_LIKENESS = 0.5
FARTHEST_PARTNER = 20

Pair = tuple[Statement | None, Statement | None]


class NodeEdit(NamedTuple):
    old: ast.AST | None
    new: ast.AST


class KeywordEdit(NamedTuple):
    """A keyword argument was dropped or renamed."""

    call: ast.Call
    old: str
    new: ast.keyword | None


def paired(old: list[Statement], new: list[Statement]) -> Iterator[Pair]:
    """In order. A statement that came or went has None beside it."""
    matcher = SequenceMatcher(None, [each.key for each in old], [each.key for each in new], autojunk=False)
    for _, old_start, old_end, start, end in matcher.get_opcodes():
        before, after = old[old_start:old_end], new[start:end]
        if _kinds(before) == _kinds(after):
            yield from zip(before, after, strict=True)
        else:
            yield from _paired_by_likeness(before, after)


def _kinds(statements: list[Statement]) -> list[type]:
    return [type(each.node) for each in statements]


def _paired_by_likeness(old: list[Statement], new: list[Statement]) -> Iterator[Pair]:
    for statement in new:
        likeness = [_likeness(each, statement) for each in old[:FARTHEST_PARTNER]]
        if max(likeness, default=0) < LEAST_LIKENESS:
            yield None, statement
            continue
        position = likeness.index(max(likeness))
        yield from ((each, None) for each in old[:position])
        yield old[position], statement
        old = old[position + 1 :]
    yield from ((each, None) for each in old)


def _likeness(old: Statement, new: Statement) -> float:
    if type(old.node) is not type(new.node):
        return 0
    return SequenceMatcher(None, old.key.split("("), new.key.split("(")).quick_ratio()


class Differ:
    def __init__(self, old: References, new: References) -> None:
        self._old, self._new = old, new

    def edits(self, old: ast.AST, new: ast.AST) -> Iterator[NodeEdit | KeywordEdit]:
        is_statement = not isinstance(new, ast.expr) and hasattr(new, "body")
        if not is_statement and ast.dump(old) == ast.dump(new):
            return
        if type(old) is not type(new) or self._is_indivisible(old, new):
            yield NodeEdit(old, new)
        elif isinstance(old, ast.Call) and isinstance(new, ast.Call) and len(old.args) == len(new.args):
            for before, after in zip((old.func, *old.args), (new.func, *new.args), strict=True):
                yield from self.edits(before, after)
            yield from self._keyword_edits(old, new)
        else:
            yield from self._field_edits(old, new, is_statement)

    def _is_indivisible(self, old: ast.AST, new: ast.AST) -> bool:
        if isinstance(new, ast.arguments | ast.Import | ast.ImportFrom) or self._old.context_key(old):
            return True
        lookup = self._old.of(old)
        if lookup is None or lookup.kind != "module":
            return False
        after = self._new.of(new)
        is_other_option = bool(lookup.option) and after is not None and after.steps[-1:] != lookup.steps[-1:]
        return is_other_option or _is_dotted_name(old)

    def _field_edits(
        self, old: ast.AST, new: ast.AST, is_statement: bool
    ) -> Iterator[NodeEdit | KeywordEdit]:
        pairs: list[tuple[Any, Any]] = []
        for name, after in ast.iter_fields(new):
            before = getattr(old, name)
            if not (is_statement and name in BLOCKS):
                pairs += zip_longest(before, after) if isinstance(after, list) else [(before, after)]
        differing = [(before, after) for before, after in pairs if _plain(before) != _plain(after)]
        if all(_is_part(before) and _is_part(after) for before, after in differing):
            for before, after in differing:
                yield from self.edits(before, after)
        else:
            yield NodeEdit(old, new)

    def _keyword_edits(self, old: ast.Call, new: ast.Call) -> Iterator[NodeEdit | KeywordEdit]:
        before, after = _by_name(old), _by_name(new)
        for name in before.keys() & after.keys():
            yield from self.edits(before[name].value, after[name].value)
        dropped = [keyword for name, keyword in before.items() if name not in after]
        for added in (keyword for name, keyword in after.items() if name not in before):
            alike = [each for each in dropped if ast.dump(each.value) == ast.dump(added.value)]
            replaced = next(iter(alike or dropped), None)
            if replaced is None:
                yield NodeEdit(None, added)
            else:
                dropped.remove(replaced)
                yield KeywordEdit(new, replaced.arg or "**", added)
                yield from self.edits(replaced.value, added.value)
        for keyword in dropped:
            yield KeywordEdit(new, keyword.arg, None) if keyword.arg else NodeEdit(old, new)


def _by_name(call: ast.Call) -> dict[str, ast.keyword]:
    return {keyword.arg or ast.dump(keyword.value): keyword for keyword in call.keywords}


def _is_dotted_name(node: ast.AST) -> bool:
    return _is_dotted_name(node.value) if isinstance(node, ast.Attribute) else isinstance(node, ast.Name)


def _is_part(value: object) -> bool:
    """An operator is no part of its own: it has no place in the file."""
    return isinstance(value, ast.AST) and bool(value._fields)


def _plain(value: object) -> str:
    return ast.dump(value) if isinstance(value, ast.AST) else repr(value)
