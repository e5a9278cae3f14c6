"""A Jinja template as tokens, wherever its text lies: in one file, or in pieces of Python strings."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import jinja2
import libcst as cst

LEXER = jinja2.Environment(keep_trailing_newline=True)
NO_ESCAPES = re.compile(r"(?!)")
MEANINGS = {"\\n": "\n", "\\t": "\t", "\\r": " ", "\\\n": ""}
BRACKETS = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}
UNKNOWN = "_"
"""Stands for a part of the template that Python computes."""


@dataclass
class Piece:
    """A stretch of a template as it is written in its file."""

    raw: str
    first_line: Callable[[], int] = lambda: 1
    """Asked only for a finding: the places of Python nodes are costly to work out."""
    escapes: re.Pattern[str] = NO_ESCAPES
    """Each match stands for its last character, or for UNKNOWN if it is the group `field`."""
    quote: str = "'"
    """The one that needs no escape here."""
    edits: list[tuple[int, int, str]] = field(default_factory=list)

    def characters(self) -> Iterator[tuple[str, int, int]]:
        position = 0
        for match in self.escapes.finditer(self.raw):
            yield from ((self.raw[at], at, at + 1) for at in range(position, match.start()))
            meaning = UNKNOWN if match.lastgroup == "field" else MEANINGS.get(match[0], match[0][-1])
            yield from ((each, *match.span()) for each in meaning)
            position = match.end()
        yield from ((self.raw[at], at, at + 1) for at in range(position, len(self.raw)))

    def edited(self) -> str:
        text = self.raw
        for start, end, new in sorted(self.edits, key=lambda edit: edit[:2])[::-1]:
            text = text[:start] + new + text[end:]
        return text


class Token(NamedTuple):
    kind: str
    value: str
    start: int
    end: int


class Template:
    def __init__(self, pieces: Sequence[Piece], node: cst.CSTNode | None = None) -> None:
        self.node = node
        """The Python expression that it is, if it is one."""
        self._places = [(piece, *each) for piece in pieces for each in piece.characters()]
        self.text = "".join(character for _, character, _, _ in self._places)
        self.tags = [Tag(self, tokens) for tokens in _tags(self.text)]
        self.local_names = {name for tag in self.tags for name in tag.bound_names()}

    def variables(self) -> Iterator[tuple["Tag", int]]:
        """Each token that reads a name from the context."""
        for tag in self.tags:
            for index, token in enumerate(tag.tokens):
                is_read = tag.value(index - 1) not in (".", "|", "is") and tag.value(index + 1) != "="
                if token.kind == "name" and is_read and token.value not in self.local_names:
                    yield tag, index

    def line_of(self, token: Token) -> int:
        piece, _, start, _ = self._places[token.start]
        return piece.first_line() + piece.raw.count("\n", 0, start)

    def replace(self, start: int, end: int, new: str) -> None:
        """`new` is written with single quotes. An empty range inserts after the character before it."""
        if start == end:
            piece, _, _, at = self._places[start - 1]
            piece.edits.append((at, at, new.replace("'", piece.quote)))
        for piece, _, first, last in self._places[start:end]:
            piece.edits.append((first, last, new.replace("'", piece.quote)))
            new = ""


@dataclass
class Tag:
    """One `{{ ... }}` or `{% ... %}`, with its delimiters and without its whitespace."""

    template: Template
    tokens: list[Token]

    def value(self, index: int) -> str:
        return self.tokens[index].value if 0 <= index < len(self.tokens) else ""

    def text(self, first: int = 0, last: int = -1) -> str:
        return self.template.text[self.tokens[first].start : self.tokens[last].end]

    def attributes(self, index: int) -> list[str]:
        """The names in `.a.b` after a token."""
        names = []
        while self.value(index + 1) == ".":
            index += 2
            names.append(self.value(index))
        return names

    def closing(self, opening: int) -> int | None:
        depth = 0
        for index in range(opening, len(self.tokens)):
            depth += BRACKETS.get(self.value(index), 0)
            if depth == 0:
                return index
        return None

    def is_printed(self, first: int, last: int) -> bool:
        is_whole = self.tokens[0].kind == "variable_begin" and (first, last) == (1, len(self.tokens) - 2)
        is_joined = (
            "~" in (self.value(first - 1), self.value(last + 1)) and self.value(last + 1) not in ".|(["
        )
        return is_whole or is_joined or (self.value(last + 1), self.value(last + 2)) == ("|", "string")

    def stands_alone(self, first: int, last: int) -> bool:
        """Whether any expression can take the place of these tokens without parentheses."""
        opens = first == 1 or self.value(first - 1) in ("(", "[", ",", "=")
        return opens and (last == len(self.tokens) - 2 or self.value(last + 1) in (")", "]", ","))

    def replace(self, first: int, last: int, new: str) -> None:
        self.template.replace(self.tokens[first].start, self.tokens[last].end, new)

    def append(self, index: int, new: str) -> None:
        self.template.replace(self.tokens[index].end, self.tokens[index].end, new)

    def bound_names(self) -> list[str]:
        ends = {"set": "=", "for": "in", "macro": ")", "with": "="}
        if self.tokens[0].kind != "block_begin" or self.value(1) not in ends:
            return []
        values = [token.value for token in self.tokens]
        end = ends[values[1]]
        names = values[2 : values.index(end) if end in values else -1]
        # `{% set ds = ds | upper %}` still reads the context.
        return [name for name in names if values.count(name) == 1]


def _tags(text: str) -> list[list[Token]]:
    """As far as the text is valid Jinja."""
    tags: list[list[Token]] = []
    current: list[Token] = []
    position = 0
    with suppress(jinja2.TemplateSyntaxError):
        for _, kind, value in LEXER.lex(text):
            start = text.find(value, position)
            position = start + len(value)
            if kind in ("variable_begin", "block_begin") or (current and kind != "whitespace"):
                current.append(Token(kind, value, start, position))
            if kind in ("variable_end", "block_end"):
                tags.append(current)
                current = []
    return tags
