"""Makes up the rows of a query from the columns that it names."""

from __future__ import annotations

import re
from datetime import date, datetime
from typing import Any, Callable, NamedTuple

from harness.probe.world.databases.sql import Tokens, outside_brackets, row_by_row, split, words_of

USUAL_ROWS = 2
ANY_COLUMNS = ("id", "name", "value")
"""For `*`."""
AGGREGATES = frozenset("avg count max min sum".split())
ENDS_THE_COLUMNS = frozenset("except from group intersect into limit order union where".split())
NAME = re.compile(r'[^\W\d]\w*|".+"|`.+`')
VALUES: tuple[tuple[str, Callable[[int], Any]], ...] = (
    ("exists|is|has|active|enabled|flag|bool|boolean", lambda number: number == 1),
    ("count|sum|avg|id|int|integer|bigint|numeric", int),
    ("at|time|timestamp|timestamptz|ts|now|created|updated|modified", lambda day: datetime(2026, 1, day, 12)),
    ("date|day|dt|ds|on", lambda day: date(2026, 1, day)),
    (r"\d+|n|num|number|cnt|total|amount|price|value|quantity|qty|size|score|year|month|age", int),
)
"""By a word in a column's expression. The first that fits decides, and any other column holds text."""


class Table(NamedTuple):
    columns: list[str]
    rows: list[tuple[Any, ...]]


def rows_for(statement: Tokens) -> Table | None:
    """None for a statement that gives no rows."""
    words = words_of(statement)
    outer = {word: position for position, word in reversed(list(outside_brackets(words)))}
    if "returning" in outer:
        return _table(words[outer["returning"] + 1 :], len(row_by_row(statement)))
    if words[0] in ("show", "explain", "describe", "values", "table"):
        return _table([words[-1]], 1)
    if words[0] == "(":
        return rows_for(words[1:])
    only_selects = "select" in outer and not outer.keys() & {"insert", "into", "update", "delete"}
    if words[0] not in ("select", "with") or not only_selects:
        return None
    ends = [outer[word] for word in ENDS_THE_COLUMNS & outer.keys() if outer[word] > outer["select"]]
    selected = words[outer["select"] + 1 : min(ends, default=len(words))]
    is_total = "group" not in outer and any(column[0] in AGGREGATES for column in split(selected, ","))
    wants_one = "limit" in outer and words[outer["limit"] + 1 :][:1] == ["1"]
    return _table(selected, 1 if is_total or wants_one or "from" not in outer else USUAL_ROWS)


def _table(selected: Tokens, length: int) -> Table:
    columns = []
    for column in split(selected, ","):
        columns += [[name] for name in ANY_COLUMNS] if column[-1] == "*" else [column]
    rows = [tuple(_value(column, number) for column in columns) for number in range(1, length + 1)]
    return Table(list(map(_name, columns)), rows)


def _name(column: Tokens) -> str:
    outer = [word for _, word in outside_brackets(column)]
    if "::" in outer[-2:]:
        outer = outer[: outer.index("::")]
    names = list(filter(NAME.fullmatch, outer))
    return names[-1].strip('"`') if names else "?column?"


def _value(column: Tokens, number: int) -> Any:
    name = _name(column)
    for text in (name, " ".join(column)):
        parts = re.findall(r"[^\W_]+", text)
        for pattern, make in VALUES:
            if any(re.fullmatch(pattern, part) for part in parts):
                return make(number if make is int else (number - 1) % 28 + 1)
    return f"{name}-{number}"
