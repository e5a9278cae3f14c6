"""The DAGs that a dag-factory file defines, as YAML nodes that know their place in the text."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import yaml

from harness.rules.scheduling.kinds import Kind, kind_of_text

MERGE = "tag:yaml.org,2002:merge"
NULL = "tag:yaml.org,2002:null"


class Entry(NamedTuple):
    key: yaml.ScalarNode
    value: yaml.Node
    owner: yaml.MappingNode


def entries(node: yaml.Node | None, hops: int = 8) -> dict[str, Entry]:
    """A mapping's entries, those merged in with `<<` included. Anything else has none."""
    if not isinstance(node, yaml.MappingNode) or not hops:
        return {}
    found: dict[str, Entry] = {}
    for key, value in node.value:
        if key.tag == MERGE:
            for merged in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                found = entries(merged, hops - 1) | found
        elif isinstance(key, yaml.ScalarNode):
            found[key.value] = Entry(key, value, node)
    return found


def child(node: yaml.Node | None, *keys: str) -> yaml.Node | None:
    for key in keys:
        entry = entries(node).get(key)
        node = entry.value if entry else None
    return node


def scalar(node: yaml.Node | None) -> str | None:
    return str(node.value) if isinstance(node, yaml.ScalarNode) and node.tag != NULL else None


def members(node: yaml.Node | None) -> list[yaml.Node]:
    """The values of a mapping, or the items of a list."""
    if isinstance(node, yaml.SequenceNode):
        return list(node.value)
    return [entry.value for entry in entries(node).values()]


@dataclass(frozen=True)
class DagConfig:
    name: yaml.ScalarNode
    node: yaml.MappingNode
    defaults: yaml.Node | None
    """The file's `default` section."""

    def get(self, *names: str) -> Entry | None:
        """The DAG's own entry wins over the file's default."""
        for section in (entries(self.node), entries(self.defaults)):
            for name in names:
                if name in section:
                    return section[name]
        return None

    def default_argument(self, name: str) -> yaml.Node | None:
        return child(self.node, "default_args", name) or child(self.defaults, "default_args", name)

    @property
    def lines(self) -> range:
        return range(self.name.start_mark.line + 1, self.node.end_mark.line + 2)

    @property
    def tasks(self) -> list[yaml.Node]:
        return members(child(self.node, "tasks"))

    @property
    def argument_sets(self) -> Iterator[yaml.Node]:
        """Each mapping whose entries become an operator's arguments."""
        groups = members(child(self.node, "task_groups"))
        holders = (self.node, self.defaults, *groups)
        yield from filter(None, (child(each, "default_args") for each in holders))
        yield from self.tasks
        yield from filter(None, (child(task, "partial") for task in self.tasks))

    @property
    def kinds(self) -> Kind:
        if not (given := self.get("timetable", "schedule_interval", "schedule")):
            return Kind.DELTA
        if isinstance(given.value, yaml.ScalarNode):
            text = (scalar(given.value) or "None").strip()
            return Kind.NONE if text.lower() == "none" else kind_of_text(text)
        named = scalar(child(given.value, "__type__") or child(given.value, "callable")) or ""
        return Kind.TIMETABLE if "time" in named.lower() else Kind.ASSETS


@lru_cache(maxsize=64)
def dag_configs(text: str) -> tuple[DagConfig, ...]:
    """None for any other kind of file. QA reports YAML that does not parse."""
    try:
        root = yaml.compose(text, yaml.SafeLoader) if "tasks" in text else None
    except (yaml.YAMLError, RecursionError):
        return ()
    found = (
        DagConfig(key, value, child(root, "default"))
        for name, (key, value, _) in entries(root).items()
        if name != "default" and isinstance(value, yaml.MappingNode)
    )
    return tuple(dag for dag in found if any(_is_task(task) for task in dag.tasks))


def _is_task(node: yaml.Node) -> bool:
    return "." in (scalar(child(node, "operator") or child(node, "decorator")) or "")
