"""Keeps the user's secrets out of the sandbox, and the rest of their values out of reports."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from harness.common.secrets import is_secret_name
from harness.qa.exports import load_connections, load_variables
from harness.records.layout import Layout

SHORTEST_HIDDEN = 6
"""Shorter values are words such as `prod`, and hiding them would garble every report."""


class RuntimeValues:
    def __init__(self, root: Path, layout: Layout) -> None:
        variables = load_variables(root / path for path in layout.variables)
        connections = load_connections(root / path for path in layout.connections)
        # With no network a real password opens nothing, so DAG code does not get it.
        self.variables = {
            key: _text_without_secrets(key, text, is_secret_name(key)) for key, text in variables.items()
        }
        self.connections = {
            conn_id: _connection_without_secrets(conn_id, parts) for conn_id, parts in connections.items()
        }
        self._names: dict[str, str] = {}
        for name, value in self._values_to_hide(layout.environment):
            for text in _strings(value):
                if len(text) >= SHORTEST_HIDDEN and not text.startswith("placeholder-"):
                    self._names[text] = name
        longest_first = sorted(self._names, key=len, reverse=True)
        self._any = re.compile("|".join(map(re.escape, longest_first)) or r"(?!)")

    def hide(self, text: str) -> str:
        return self._any.sub(lambda found: self._names[found.group()], text)

    def _values_to_hide(self, environment: Mapping[str, str]) -> Iterator[tuple[str, Any]]:
        """Each after the name that a report shows in its place."""
        for key, text in self.variables.items():
            yield f"<Variable {key}>", text
        for conn_id, parts in self.connections.items():
            yield f"<Connection {conn_id}>", [parts["host"], parts["extra"]]
        for name, value in environment.items():
            if is_secret_name(name):
                yield f"<${name}>", value


def _connection_without_secrets(conn_id: str, parts: dict[str, Any]) -> dict[str, Any]:
    cleaned = dict(parts)
    for part, value in parts.items():
        if isinstance(value, str):
            cleaned[part] = _text_without_secrets(f"{part}-of-{conn_id}", value, is_secret_name(part))
    return cleaned


def _text_without_secrets(name: str, text: str, is_secret: bool) -> str:
    """JSON keeps its shape, so that code can still look into it."""
    with suppress(ValueError):
        parsed = json.loads(text)
        if isinstance(parsed, dict | list):
            cleaned = _without_secrets(name, parsed, is_secret)
            return text if cleaned == parsed else json.dumps(cleaned)
    return f"placeholder-{name}" if text and is_secret else text


def _without_secrets(name: str, value: Any, is_secret: bool) -> Any:
    if isinstance(value, dict):
        return {
            key: _without_secrets(f"{name}.{key}", item, is_secret or is_secret_name(key))
            for key, item in value.items()
        }
    if isinstance(value, list):
        return [_without_secrets(f"{name}.{number}", item, is_secret) for number, item in enumerate(value)]
    return f"placeholder-{name}" if is_secret and isinstance(value, str) else value


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
        with suppress(ValueError):
            yield from _strings(json.loads(value))
    elif isinstance(value, dict):
        yield from _strings(list(value.values()))
    elif isinstance(value, list):
        for item in value:
            yield from _strings(item)
