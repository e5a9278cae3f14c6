"""Writes a statement with its values in one way, whichever driver sent it and however it was batched."""

from __future__ import annotations

import contextlib
import json
import math
import re
from datetime import date, datetime, time, timedelta, timezone
from decimal import Decimal
from typing import Iterator, List
from uuid import UUID

Tokens = List[str]

TOKEN = re.compile(
    r"""--[^\n]* | /\*.*?\*/
    | [Ee]'(?:[^'\\]|\\.|'')*' | '(?:[^']|'')*' | "(?:[^"]|"")*" | `[^`]*`
    | (\$(?:[^\W\d]\w*)?\$).*?\1
    | \$\d+ | \d+(?:\.\d*)?(?:[eE][-+]?\d+)? | \w[\w$]* | :: | [<>!]= | <> | \|\| | \S""",
    re.VERBOSE | re.DOTALL,
)
NO_SPACE_BEFORE, NO_SPACE_AFTER = (
    frozenset((",", "(", ")", "[", "]", ".", "::")),
    frozenset("( [ . ::".split()),
)
NEEDS_QUOTES_IN_AN_ARRAY = re.compile(r'^$|^null$|["{},\\\s]', re.IGNORECASE)
SCALAR = re.compile(r"'.*'|-?[\d.]+(?:e[-+]?\d+)?|NULL|true|false", re.DOTALL)


def tokens_of(sql: str) -> Tokens:
    return [found.group() for found in TOKEN.finditer(sql)]


def words_of(tokens: Tokens) -> Tokens:
    """In lower case, and without comments."""
    return [token.lower() for token in tokens if not token.startswith(("--", "/*"))]


def text_of(tokens: Tokens) -> str:
    pieces = []
    for before, token in zip(["(", *tokens], tokens):
        is_joined = before in NO_SPACE_AFTER or token in NO_SPACE_BEFORE
        pieces.append(token if is_joined else f" {token}")
    return "".join(pieces)


def outside_brackets(tokens: Tokens) -> Iterator[tuple[int, str]]:
    """The position of each such token, and the token in lower case. The outermost brackets count too."""
    depth = 0
    for position, token in enumerate(tokens):
        depth -= token in (")", "]")
        if depth <= 0:
            yield position, token.lower()
        depth += token in ("(", "[")


def split(tokens: Tokens, separator: str) -> list[Tokens]:
    cuts = [position for position, token in outside_brackets(tokens) if token == separator]
    parts = (tokens[start + 1 : end] for start, end in zip([-1, *cuts], [*cuts, len(tokens)]))
    return [part for part in parts if words_of(part)]


def spellings(statement: Tokens) -> list[str]:
    """One for each row of an `INSERT`, and one for any other statement."""
    return [text_of(_with_plain_values(one)) for one in row_by_row(statement)]


def row_by_row(statement: Tokens) -> list[Tokens]:
    outer = list(outside_brackets(statement))
    outer_words = [word for _, word in outer]
    if words_of(statement)[0] not in ("insert", "replace") or "values" not in outer_words:
        return [statement]
    at, rows = outer_words.index("values"), []
    while outer_words[at] in ("values", ",") and outer_words[at + 1 : at + 3] == ["(", ")"]:
        rows.append(slice(outer[at + 1][0], outer[at + 2][0] + 1))
        at = min(at + 3, len(outer) - 1)
    if not rows:
        return [statement]
    head, tail = statement[: rows[0].start], statement[rows[-1].stop :]
    return [[*head, *statement[row], *tail] for row in rows]


def literal(value: object) -> str:
    """As psycopg2 spells it, which puts values into the statement itself."""
    if value is None:
        return "NULL"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, (float, Decimal)) and not math.isfinite(value):
        return f"'{Decimal(value)}'::{'float' if isinstance(value, float) else 'numeric'}"
    if isinstance(value, (int, float, Decimal)):
        return str(value)
    if isinstance(value, tuple):
        return f"({', '.join(map(literal, value))})"
    if isinstance(value, list):
        return f"ARRAY[{', '.join(map(literal, value))}]"
    text, kind = _text_and_type(value)
    quoted = "'{}'".format(text.replace("'", "''"))
    return f"{quoted}::{kind}" if kind else quoted


def _text_and_type(value: object) -> tuple[str, str | None]:
    if isinstance(value, (datetime, time)):
        kind = "timestamp" if isinstance(value, datetime) else "time"
        return value.isoformat(), f"{kind}tz" if value.tzinfo else kind
    if isinstance(value, date):
        return value.isoformat(), "date"
    if isinstance(value, timedelta):
        return f"{value.days} days {value.seconds}.{value.microseconds:06} seconds", "interval"
    if isinstance(value, (bytes, bytearray, memoryview)):
        return f"\\x{value.hex()}", "bytea"
    if isinstance(value, dict):
        return json.dumps(value, default=str), None
    return str(value), "uuid" if isinstance(value, UUID) else None


def _with_plain_values(tokens: Tokens) -> Tokens:
    """psycopg 3 sends an instant without its zone, and a list of strings as one string."""
    plain: Tokens = []
    array_start = None
    for token in tokens:
        plain.append(token)
        if plain[-2:] == ["ARRAY", "["]:
            array_start = len(plain) - 2
        elif token == "]" and array_start is not None:
            plain[array_start:] = _array_as_text(plain[array_start:])
            array_start = None
        elif plain[-2:] == ["::", "timestamptz"] and len(plain) > 2:
            plain[-3] = _in_utc(plain[-3])
    return plain


def _array_as_text(array: Tokens) -> Tokens:
    items = ["".join(item) for item in split(array[2:-1], ",")]
    if not all(map(SCALAR.fullmatch, items)):
        return array
    return [literal("{" + ",".join(map(_array_item, items)) + "}")]


def _array_item(item: str) -> str:
    if not item.startswith("'"):
        return item
    text = item[1:-1].replace("''", "'")
    if not NEEDS_QUOTES_IN_AN_ARRAY.search(text):
        return text
    return '"{}"'.format(re.sub(r'(["\\])', r"\\\1", text))


def _in_utc(quoted: str) -> str:
    with contextlib.suppress(ValueError):
        moment = datetime.fromisoformat(quoted.strip("'"))
        if moment.tzinfo:
            return literal(moment.astimezone(timezone.utc).isoformat())
    return quoted
