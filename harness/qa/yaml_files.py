"""Parses YAML strictly. Every PyYAML loader keeps the last of two equal keys, silently."""

import re
from collections.abc import Hashable, Iterator
from contextlib import suppress
from typing import Any

import yaml
from yaml.composer import Composer

from harness.records.base import Files
from harness.records.evidence import Area, Check, Verdict

SUFFIXES = (".yaml", ".yml")
MAX_NESTING = 100
MAX_EXPANDED_VALUES = 5_000_000
JINJA = re.compile(r"\{[{%#]")
QUOTATION = re.compile(r"""(?<!expected) ['"].*""")
MERGE = "tag:yaml.org,2002:merge"


class YamlLimitError(yaml.YAMLError):
    """Loading the text would exhaust the stack or the memory."""


class BoundedLoader(Composer, yaml.CSafeLoader):
    """libyaml's parser under PyYAML's composer, which, unlike libyaml's, can be stopped."""

    def __init__(self, text: str) -> None:
        yaml.CSafeLoader.__init__(self, text)
        Composer.__init__(self)
        self.mappings: list[tuple[str, yaml.MappingNode]] = []
        """Each with the keys that lead to it, such as `.jobs[0]`."""
        self._trail: list[str] = []
        self._values = 0
        self._sizes: dict[yaml.Node, int] = {}

    def compose_node(self, parent: Any, index: Any) -> yaml.Node:
        event: Any = self.peek_event()
        line, before = event.start_mark.line + 1, self._values
        self._trail.append(_step(index))
        if len(self._trail) > MAX_NESTING:
            raise YamlLimitError(f"line {line}: nested more than {MAX_NESTING} levels deep")
        node = super().compose_node(parent, index)
        # An anchor that refers to itself has no size yet, and is never expanded.
        self._values += self._sizes.get(node, 1)
        if self._values > MAX_EXPANDED_VALUES:
            raise YamlLimitError(f"line {line}: aliases expand to more than {MAX_EXPANDED_VALUES:,} values")
        if not isinstance(event, yaml.AliasEvent):
            self._sizes[node] = self._values - before
            if isinstance(node, yaml.MappingNode):
                self.mappings.append(("".join(self._trail), node))
        self._trail.pop()
        return node


def check_yaml(files: Files) -> list[Check]:
    return [
        Check(area=Area.YAML, subject=path, verdict=verdict, note=note)
        for path, text in sorted(files.items())
        if path.lower().endswith(SUFFIXES)
        for verdict, note in _examine(text)
    ]


def describe_fault(error: yaml.YAMLError) -> str:
    """Where and what, without quoting the text: it may hold a secret."""
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        problem = QUOTATION.sub("", error.problem or "")
        return f"line {error.problem_mark.line + 1}: {problem}"
    return str(error).splitlines()[0]


def _step(index: Any) -> str:
    if isinstance(index, yaml.ScalarNode):
        return f".{index.value}"
    return f"[{index}]" if isinstance(index, int) else ""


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
