"""A parsed file, indexed once, so that fixers look nodes up instead of each walking the tree."""

import dataclasses
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from typing import TypeVar, cast

import libcst as cst
from libcst.metadata import CodeRange, MetadataWrapper, PositionProvider

from harness.common.python_source import MOST_LEVELS, is_too_deep

Node = TypeVar("Node", bound=cst.CSTNode)

LAYOUT_FIELDS = frozenset(
    {"lpar", "rpar", "lbrace", "rbrace", "lbracket", "rbracket", "comma", "semicolon", "dot", "equal"}
    | {"colon", "header", "footer", "leading_lines", "lines_after_decorators", "operator", "indent"}
)
SEQUENCES = frozenset({tuple, list})
LEAVES = frozenset({type(None), str, bool, cst.MaybeSentinel})
FRAMES_PER_LEVEL = 10

# LibCST visits and prints by recursion, which at Python's default limit ends near 300 levels.
sys.setrecursionlimit(max(sys.getrecursionlimit(), MOST_LEVELS * FRAMES_PER_LEVEL))


class TooDeepError(Exception):
    pass


class Tree:
    def __init__(self, text: str) -> None:
        if is_too_deep(text):  # LibCST's parser ends the whole process when its stack is full.
            raise TooDeepError
        self.module = cst.parse_module(text)
        self._parents: dict[cst.CSTNode, cst.CSTNode] = {}
        self._by_type: dict[type, list[cst.CSTNode]] = defaultdict(list)
        self.order: dict[cst.CSTNode, int] = {}
        """Grows through the file, from a node to its children."""
        pending: list[tuple[cst.CSTNode, int]] = [(self.module, 0)]
        while pending:
            node, level = pending.pop()
            if level > MOST_LEVELS:  # Python's own tree does not show adjacent strings.
                raise TooDeepError
            self.order[node] = len(self.order)
            self._by_type[type(node)].append(node)
            for child in reversed(children(node)):
                self._parents[child] = node
                pending.append((child, level + 1))

    def find(self, *kinds: type[Node]) -> list[Node]:
        """All nodes of these concrete classes, in the order of the file."""
        found = [node for kind in kinds for node in self._by_type.get(kind, ())]
        return cast(list[Node], sorted(found, key=self.order.__getitem__) if len(kinds) > 1 else found)

    def parent(self, node: cst.CSTNode) -> cst.CSTNode:
        """The module is its own parent."""
        return self._parents.get(node, self.module)

    def ancestors(self, node: cst.CSTNode) -> Iterator[cst.CSTNode]:
        while node in self._parents:
            node = self._parents[node]
            yield node

    def enclosing(self, node: cst.CSTNode, *kinds: type[Node]) -> Node | None:
        return next((each for each in self.ancestors(node) if isinstance(each, kinds)), None)

    def statement_of(self, node: cst.CSTNode) -> cst.CSTNode:
        """The line or compound statement, directly in a block, that is or holds `node`."""
        while not isinstance(self.parent(node), cst.Module | cst.IndentedBlock):
            node = self.parent(node)
        return node

    def line_of(self, node: cst.CSTNode) -> int:
        return self._positions[node].start.line

    def code(self, node: cst.CSTNode) -> str:
        return self.module.code_for_node(node)

    @cached_property
    def _positions(self) -> Mapping[cst.CSTNode, CodeRange]:
        return MetadataWrapper(self.module, unsafe_skip_copy=True).resolve(PositionProvider)


@cache
def code_fields(kind: type) -> tuple[str, ...]:
    """The fields of a node class that can hold code, as opposed to punctuation, space and comments."""
    names = (field.name for field in dataclasses.fields(kind))
    return tuple(name for name in names if name not in LAYOUT_FIELDS and "whitespace" not in name)


def children(node: cst.CSTNode) -> list[cst.CSTNode]:
    found: list[cst.CSTNode] = []
    for name in code_fields(node.__class__):
        value = getattr(node, name)
        if type(value) in SEQUENCES:
            found += value
        elif type(value) not in LEAVES:
            found.append(value)
    return found


def walk(node: cst.CSTNode) -> Iterator[cst.CSTNode]:
    """The node and all code below it."""
    pending = [node]
    while pending:
        current = pending.pop()
        yield current
        pending += reversed(children(current))


def dotted(node: cst.CSTNode | None) -> str | None:
    """`a.b.c` as written, if the node is nothing but names and dots."""
    if isinstance(node, cst.Name):
        return node.value
    if isinstance(node, cst.Attribute) and (owner := dotted(node.value)):
        return f"{owner}.{node.attr.value}"
    return None


def string_value(node: cst.CSTNode | None) -> str | None:
    """The text of a plain string literal."""
    if not isinstance(node, cst.SimpleString | cst.ConcatenatedString):
        return None
    value = node.evaluated_value
    return value if isinstance(value, str) else None


def other_quote(quote: str) -> str:
    """The one that needs no escape inside a string that opens with `quote`."""
    return '"' if quote.startswith("'") else "'"
