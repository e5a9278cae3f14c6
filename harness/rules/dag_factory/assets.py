"""Writes a `datasets` schedule of dag-factory 0.x as a condition on assets."""

import ast
import json
import re
from collections.abc import Callable

import yaml

from harness.records.base import Files
from harness.rules.dag_factory.configs import child, members, scalar
from harness.rules.dag_factory.editing import Fields

NAME = re.compile(r"[^\s&|()]+")
Condition = str | tuple[str, list["Condition"]]
"""A URI, or `and` or `or` with its parts."""


def asset_schedule(schedule: yaml.Node, files: Files) -> str | Fields | None:
    """None if a dataset is named in a file that is not at hand."""
    listed_in = scalar(child(schedule, "file"))
    uri_of = _uris(listed_in, files).__getitem__ if listed_in else str
    try:
        condition = _condition(child(schedule, "datasets"), uri_of)
    except (KeyError, SyntaxError):
        return None
    operator, parts = ("and", [condition]) if isinstance(condition, str) else condition
    if operator == "and" and all(isinstance(each, str) for each in parts):
        return json.dumps(parts)
    return _written(condition)


def _uris(path: str, files: Files) -> dict[str, str]:
    name = f"/{path.rpartition('/')[2]}"
    listings = (yaml.compose(text, yaml.SafeLoader) for each, text in files.items() if each.endswith(name))
    datasets = (each for listing in listings for each in members(child(listing, "datasets")))
    uris = {}
    for dataset in datasets:
        if uri := scalar(child(dataset, "uri")):
            uris[str(scalar(child(dataset, "name")))] = uri
    return uris


def _condition(node: yaml.Node | None, uri_of: Callable[[str], str]) -> Condition:
    if isinstance(node, yaml.SequenceNode):
        return "or" if node.tag == "!or" else "and", [_condition(each, uri_of) for each in node.value]
    # With its names in quotes, a condition such as `(a & b) | c` is Python.
    quoted = NAME.sub(lambda name: repr(uri_of(name[0])), scalar(node) or "")
    return _parsed(ast.parse(quoted.strip(), mode="eval").body)


def _parsed(node: ast.expr) -> Condition:
    if isinstance(node, ast.BinOp):
        return "or" if isinstance(node.op, ast.BitOr) else "and", [_parsed(node.left), _parsed(node.right)]
    return str(ast.literal_eval(node))


def _written(condition: Condition) -> Fields:
    if isinstance(condition, str):
        return {"__type__": "airflow.sdk.Asset", "name": json.dumps(condition)}
    operator, parts = condition
    return {f"__{operator}__": [_written(each) for each in parts]}
