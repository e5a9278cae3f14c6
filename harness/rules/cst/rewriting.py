"""Collects edits against one tree, and applies them all at once, rebuilding only what holds one."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import libcst as cst

from harness.rules.cst.layout import Items, Listing, items_field
from harness.rules.cst.tree import Tree, code_fields

Update = Callable[[Any], cst.CSTNode]


class Rewrite:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self.replaced: dict[cst.CSTNode, cst.CSTNode] = {}
        self.updates: dict[cst.CSTNode, list[Update]] = defaultdict(list)
        self.removed: set[cst.CSTNode] = set()
        self.before: dict[cst.CSTNode, list[cst.CSTNode]] = defaultdict(list)
        self.after: dict[cst.CSTNode, list[cst.CSTNode]] = defaultdict(list)
        self._touched: set[cst.CSTNode] = set()

    def code(self) -> str | None:
        """The file with all edits made, or None if there are none."""
        edited = {*self.replaced, *self.updates, *self.removed, *self.before, *self.after}
        if not edited:
            return None
        self._touched = edited.union(*map(self._tree.ancestors, edited))
        return cst.ensure_type(self._rebuilt(self._tree.module, frozenset()), cst.Module).code

    def _rebuilt(self, node: cst.CSTNode, wrapped: frozenset[cst.CSTNode]) -> cst.CSTNode | None:
        """A replacement may hold the node that it replaces, or parts of it that have edits of their own."""
        if node in self._tree.order and node not in self._touched:
            return node
        if node in self.removed:
            return None
        if node in self.replaced and node not in wrapped:
            result = self._rebuilt(self.replaced[node], wrapped | {node})
        else:
            result = self._with_children(node, wrapped)
        if result and node not in wrapped:
            for update in self.updates.get(node, ()):
                result = update(result)
        return result

    def _with_children(self, node: cst.CSTNode, wrapped: frozenset[cst.CSTNode]) -> cst.CSTNode | None:
        changes: dict[str, Any] = {}
        relisted = items_field(node) if isinstance(node, Listing) and self._changes_length(node) else None
        for name in code_fields(node.__class__):
            value = getattr(node, name)
            if isinstance(value, cst.CSTNode):
                changes[name] = self._rebuilt(value, wrapped)
            elif isinstance(value, tuple | list) and name != relisted:
                changes[name] = self._sequence(value, wrapped)
        if isinstance(node, cst.SimpleStatementLine):
            if not changes["body"]:
                return None
            if len(changes["body"]) < len(node.body):
                changes["body"][-1] = changes["body"][-1].with_changes(semicolon=cst.MaybeSentinel.DEFAULT)
        rebuilt = node.with_changes(**changes)
        return self._relisted(rebuilt, wrapped) if relisted else rebuilt

    def _changes_length(self, listing: cst.CSTNode) -> bool:
        items = getattr(listing, items_field(listing))
        edits = (self.removed, self.before, self.after)
        return not isinstance(items, cst.ImportStar) and any(item in each for item in items for each in edits)

    def _relisted(self, node: cst.CSTNode, wrapped: frozenset[cst.CSTNode]) -> cst.CSTNode | None:
        originals = getattr(node, items_field(node))
        items = Items(node, [self._rebuilt(item, wrapped) or item for item in originals])
        for index, original in reversed(list(enumerate(originals))):
            for item in reversed(self.after.get(original, ())):
                items.insert(index + 1, item)
            earlier = self.before.get(original, ())
            for item in reversed(earlier):
                items.insert(index, item)
            if original in self.removed:
                items.remove(index + len(earlier))
        is_emptied_import = isinstance(node, cst.Import | cst.ImportFrom) and not items.items
        return None if is_emptied_import else items.built()

    def _sequence(self, nodes: Sequence[cst.CSTNode], wrapped: frozenset[cst.CSTNode]) -> list[cst.CSTNode]:
        """Comments and blank lines above a removed statement pass to the one that follows."""
        result: list[Any] = []
        orphans: Sequence[cst.EmptyLine] = ()
        for node in nodes:
            rebuilt = self._rebuilt(node, wrapped)
            group: list[Any] = [*self.before.get(node, ()), *filter(None, [rebuilt])]
            above = getattr(node, "leading_lines", ())
            if rebuilt and len(group) > 1:
                # The blank lines that set the statement apart now do so for what precedes it.
                blank = next((index for index, line in enumerate(above) if line.comment), len(above))
                group[0] = group[0].with_changes(leading_lines=[*above[:blank], *group[0].leading_lines])
                group[-1] = rebuilt.with_changes(leading_lines=above[blank:])
            if not rebuilt:
                orphans = _merged(orphans, above)
            group += self.after.get(node, ())
            if orphans and group:
                group[0] = group[0].with_changes(leading_lines=_merged(orphans, group[0].leading_lines))
                orphans = ()
            result += group
        return result


def _merged(upper: Sequence[cst.EmptyLine], lower: Sequence[cst.EmptyLine]) -> Sequence[cst.EmptyLine]:
    if any(line.comment for line in upper):
        return [*upper, *lower]
    return lower if lower and not lower[0].comment else [*upper, *lower]
