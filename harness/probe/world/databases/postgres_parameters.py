"""Puts the values that psycopg 3 sends beside a statement into it, where a server would accept them."""

from __future__ import annotations

import importlib
import json
import re
from typing import NamedTuple

from harness.probe.world.databases.sql import Tokens, literal, split, tokens_of, words_of

UNKNOWN, JSON_TYPES = 0, (114, 3802)
SYNTAX_ERROR, INDETERMINATE_TYPE = "42601", "42P18"
PARAMETER = re.compile(r"\$\d+")
TAKES_PARAMETERS = frozenset("( call declare delete explain insert merge select update values with".split())
WANTS_A_CONSTANT = frozenset("date in interval is timestamp".split())
ADDED_CAST = re.compile(
    r"(\$\d+)::(?:[A-Z]+|DOUBLE PRECISION)\b(?:\([\d, ]+\))?(?: WITH(?:OUT)? TIME ZONE)?(?:\[\])*"
)
"""What SQLAlchemy writes after a parameter, for psycopg 3 only."""


class RefusedError(Exception):
    """With the code and the message that PostgreSQL gives."""


class Parameter(NamedTuple):
    type: int
    format: int
    data: bytes | None


def prepare(sql: str, types: list[int], is_compiled: bool) -> Tokens:
    """Refuses what only worked because psycopg2 pastes values into the text.

    https://www.psycopg.org/psycopg3/docs/basic/from_pg2.html#server-side-binding
    """
    statements = split(tokens_of(ADDED_CAST.sub(r"\1", sql) if is_compiled else sql), ";")
    if len(statements) > 1:
        raise RefusedError(SYNTAX_ERROR, "cannot insert multiple commands into a prepared statement")
    statement = statements[0] if statements else []
    words = words_of(statement)
    for position, word in enumerate(words):
        if PARAMETER.fullmatch(word) and not _takes_a_parameter(words, position):
            raise RefusedError(SYNTAX_ERROR, f'syntax error at or near "{word}"')
    for number, kind in enumerate(types, 1):
        if kind == UNKNOWN and not _shows_the_type(words, f"${number}"):
            raise RefusedError(INDETERMINATE_TYPE, f"could not determine data type of parameter ${number}")
    return statement


def bind(statement: Tokens, parameters: list[Parameter]) -> Tokens:
    values = {f"${number}": tokens_of(_literal(each)) for number, each in enumerate(parameters, 1)}
    bound = []
    for token in statement:
        bound += values.get(token, [token])
    return bound


def _takes_a_parameter(words: Tokens, position: int) -> bool:
    creates_from_a_query = words[0] == "create" and "table" in words[:3] and "select" in words[:position]
    is_a_query = words[0] in TAKES_PARAMETERS or creates_from_a_query
    is_in_position = words[max(position - 4, 0) :][:2] == ["position", "("]
    return is_a_query and (words[position - 1] not in WANTS_A_CONSTANT or is_in_position)


def _shows_the_type(words: Tokens, parameter: str) -> bool:
    """Not if it stands only inside a string, or is first of all asked whether it is null."""
    return parameter in words and words[words.index(parameter) + 1 :][:2] not in (
        ["is", "null"],
        ["is", "not"],
    )


def _literal(parameter: Parameter) -> str:
    if parameter.data is None:
        return literal(None)
    if parameter.type == UNKNOWN:
        return literal(parameter.data.decode(errors="replace"))
    loaders = importlib.import_module("psycopg.adapt").Transformer()
    value = loaders.get_loader(parameter.type, parameter.format).load(parameter.data)
    return literal(json.dumps(value) if parameter.type in JSON_TYPES else value)
