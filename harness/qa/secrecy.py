"""Keeps the user's secrets out of the sandbox, and the rest of their values out of reports."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from harness.qa.exports import load_connections, load_variables
from harness.records.layout import Layout

SENSITIVE = re.compile(
    r"passw|passphrase|secret|token|credential|authorization|private|keyfile|(api|access)_?key", re.I
)
SHORTEST_HIDDEN = 6
"""Shorter values are words such as `prod`, and hiding them would garble every report."""


class RuntimeValues:
    def __init__(self, root: Path, layout: Layout) -> None:
        variables = load_variables(root / path for path in layout.variables)
        connections = load_connections(root / path for path in layout.connections)
        # With no network a real password opens nothing, so DAG code does not get it.
        self.variables = {key: _text_without_secrets(key, text) for key, text in variables.items()}
        self.connections = {
            conn_id: {
                part: _text_without_secrets(f"{part}-of-{conn_id}", value, part)
                if isinstance(value, str)
                else value
                for part, value in parts.items()
            }
            for conn_id, parts in connections.items()
        }
        owners = {
            **{f"<Variable {key}>": text for key, text in self.variables.items()},
            **{
                f"<Connection {conn_id}>": [parts["host"], parts["extra"]]
                for conn_id, parts in self.connections.items()
            },
            **{f"<${name}>": value for name, value in layout.environment.items() if SENSITIVE.search(name)},
        }
        self._names = {
            text: name
            for name, value in owners.items()
            for text in _strings(value)
            if len(text) >= SHORTEST_HIDDEN and not text.startswith("placeholder-")
        }
        self._any = re.compile(
            "|".join(map(re.escape, sorted(self._names, key=len, reverse=True))) or r"(?!)"
        )

    def hide(self, text: str) -> str:
        return self._any.sub(lambda found: self._names[found.group()], text)


def _text_without_secrets(name: str, text: str, key: str | None = None) -> str:
    with suppress(ValueError):
        if isinstance(parsed := json.loads(text), dict | list):
            cleaned = _without_secrets(name, parsed, bool(SENSITIVE.search(key or name)))
            return text if cleaned == parsed else json.dumps(cleaned)
    return f"placeholder-{name}" if text and SENSITIVE.search(key or name) else text


def _without_secrets(name: str, value: Any, sensitive: bool) -> Any:
    if isinstance(value, dict):
        return {
            key: _without_secrets(f"{name}.{key}", item, sensitive or bool(SENSITIVE.search(key)))
            for key, item in value.items()
        }
    if isinstance(value, list):
        return [_without_secrets(f"{name}.{number}", item, sensitive) for number, item in enumerate(value)]
    return f"placeholder-{name}" if sensitive and isinstance(value, str) else value


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
        with suppress(ValueError):
            yield from _strings(json.loads(value))
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
