"""Edits YAML in place, so that everything else in the file stays byte for byte."""

import yaml

from harness.rules.dag_factory.configs import Entry

Fields = dict[str, "str | Fields | list[Fields]"]
"""A mapping to write. Its texts are YAML already."""


class YamlEditor:
    def __init__(self, text: str) -> None:
        self._text = text
        # By their place: several DAGs may ask for the same change in the defaults that they share.
        self._edits: dict[tuple[int, int], list[str]] = {}

    def written(self, node: yaml.Node) -> str:
        return self._text[node.start_mark.index : node.end_mark.index].rstrip()

    def set_scalar(self, node: yaml.Node, value: str) -> None:
        """In the quotes that it has."""
        self._edit(node.start_mark.index, node.end_mark.index, self.written(node).replace(node.value, value))

    def set_value(self, entry: Entry, value: str | Fields) -> None:
        key, old, owner = entry
        after_key = self._text.index(":", key.end_mark.index) + 1
        is_alias = old.start_mark.index < after_key
        end = self._line_end(after_key) if is_alias else self._end(old)
        if isinstance(value, str) or owner.flow_style:
            self._edit(after_key, end, f" {_inline(value)}")
        else:
            # A comment at the end of the line stays on the key's line.
            line_end = self._line_end(end)
            block = _block(value, key.start_mark.column + self._step(owner), self._step(owner))
            self._edit(after_key, line_end, self._text[end:line_end] + block)

    def add(self, mapping: yaml.MappingNode, name: str, value: str | Fields) -> None:
        """As the mapping's first entry."""
        mark = mapping.value[0][0].start_mark
        if mapping.flow_style:
            self._edit(mark.index, mark.index, f"{name}: {_inline(value)}, ")
        else:
            block = _block({name: value}, mark.column, self._step(mapping))
            self._edit(mark.index, mark.index, f"{block.lstrip()}\n{' ' * mark.column}")

    def remove(self, entry: Entry) -> None:
        keys = [key for key, _ in entry.owner.value]
        index, start = keys.index(entry.key), entry.key.start_mark.index
        line_start = self._text.rfind("\n", 0, start) + 1
        if not entry.owner.flow_style and not self._text[line_start:start].strip():
            self._edit(line_start, self._line_end(self._end(entry.value)) + 1, "")
        elif index + 1 < len(keys):
            self._edit(start, keys[index + 1].start_mark.index, "")
        else:
            self._edit(start, self._end(entry.value), "")

    def result(self) -> str:
        text = self._text
        for (start, end), additions in sorted(self._edits.items(), reverse=True):
            text = text[:start] + "".join(additions) + text[end:]
        return text

    def _edit(self, start: int, end: int, new: str) -> None:
        here = self._edits.setdefault((start, end), [])
        if not here or (start == end and new not in here):
            here.append(new)

    def _end(self, node: yaml.Node) -> int:
        """A block's own end mark lies after the blank lines and comments that follow it."""
        if isinstance(node, yaml.CollectionNode) and node.value and not node.flow_style:
            last = node.value[-1]
            return self._end(last[1] if isinstance(node, yaml.MappingNode) else last)
        return node.start_mark.index + len(self.written(node))

    def _line_end(self, position: int) -> int:
        return (self._text + "\n").index("\n", position)

    @staticmethod
    def _step(mapping: yaml.MappingNode) -> int:
        """By how much the file indents."""
        nested = (
            value.start_mark.column - key.start_mark.column
            for key, value in mapping.value
            if isinstance(value, yaml.MappingNode) and value.start_mark.line > key.start_mark.line
        )
        return int(next(nested, 2))


def _inline(value: str | Fields | list[Fields]) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return "{" + ", ".join(f"{name}: {_inline(each)}" for name, each in value.items()) + "}"


def _block(value: str | Fields | list[Fields], column: int, step: int) -> str:
    """What follows a key's colon."""
    if isinstance(value, str):
        return f" {value}"
    start = "\n" + " " * column
    if isinstance(value, list):
        return "".join(f"{start}- {_block(each, column + 2, step).lstrip()}" for each in value)
    return "".join(f"{start}{name}:{_block(each, column + step, step)}" for name, each in value.items())
