"""Loads users' YAML within limits, so that every fault in it is a `YAMLError`."""

import re
from typing import Any

import yaml
from yaml.composer import Composer

SUFFIXES = (".yaml", ".yml")
MAX_NESTING = 100
MAX_EXPANDED_VALUES = 5_000_000
JINJA = re.compile(r"\{[{%#]")
QUOTATION = re.compile(r"""(?<!expected) ['"].*""")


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

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        try:
            return super().construct_object(node, deep)
        except (ValueError, LookupError, AttributeError):  # What PyYAML lets out for `2024-02-30`.
            problem = f"there is no such {node.tag.rpartition(':')[2]}. If it is text, put it in quotes"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark) from None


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
