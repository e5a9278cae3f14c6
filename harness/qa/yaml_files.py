"""Parses YAML strictly. Every PyYAML loader keeps the last of two equal keys, silently."""

from collections.abc import Hashable, Iterator
from contextlib import suppress

import yaml

from harness.common.bounded_yaml import JINJA, SUFFIXES, BoundedLoader, YamlLimitError, describe_fault
from harness.records.base import Files
from harness.records.evidence import Area, Check, Verdict

MERGE = "tag:yaml.org,2002:merge"


def check_yaml(files: Files) -> list[Check]:
    return [
        Check(area=Area.YAML, subject=path, verdict=verdict, note=note)
        for path, text in sorted(files.items())
        if path.lower().endswith(SUFFIXES)
        for verdict, note in _examine(text)
    ]


def _examine(text: str) -> list[tuple[Verdict, str]]:
    loader = BoundedLoader(text)
    try:
        while loader.check_node():
            loader.get_node()
    except YamlLimitError as error:
        return [(Verdict.DIFFERS, str(error))]
    except yaml.YAMLError as error:
        if JINJA.search(text):
            return [(Verdict.NOT_EXERCISED, "it is a Jinja template that is not YAML until it is rendered")]
        return [(Verdict.DIFFERS, f"not valid YAML: {describe_fault(error)}")]
    duplicates = sorted(found for place, mapping in loader.mappings for found in _duplicates(place, mapping))
    if not duplicates:
        return [(Verdict.SAME, "parses, with no duplicate key")]
    return [
        (Verdict.DIFFERS, f"duplicate key `{key}` on lines {first} and {again}; only the last value is kept")
        for again, first, key in duplicates
    ]


def _duplicates(place: str, mapping: yaml.MappingNode) -> Iterator[tuple[int, int, str]]:
    lines: dict[Hashable, int] = {}
    for key, _ in mapping.value:
        if isinstance(key, yaml.ScalarNode) and key.tag != MERGE:
            line, meaning = key.start_mark.line + 1, _meaning(key)
            if meaning in lines:
                yield line, lines[meaning], f"{place}.{key.value}".removeprefix(".")
            lines.setdefault(meaning, line)


def _meaning(key: yaml.ScalarNode) -> Hashable:
    """`on` and `true` are one key once loaded; `1` and `"1"` are two."""
    with suppress(yaml.YAMLError, ValueError, KeyError, AttributeError):  # a custom tag, or a misused one
        if isinstance(value := yaml.constructor.SafeConstructor().construct_object(key), Hashable):
            return value
    return key.tag, key.value
