"""Reads Variables and Connections from the files that Airflow exports: JSON, YAML and `.env`.

These files hold secrets, so an error names the file and the line or key, and never a value.
"""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

import yaml

from harness.qa.yaml_files import SUFFIXES, BoundedLoader, describe_fault
from harness.records.errors import SetupError

TEXT_FIELDS = ("conn_type", "host", "login", "password", "schema")
KNOWN_FIELDS = {*TEXT_FIELDS, "port", "extra", "extra_dejson", "uri"}
URI = re.compile(r"(?P<type>[\w.+-]*)://(?P<protocol>[\w.+-]+://)?(?P<rest>.*)", re.DOTALL)


class _Kind(NamedTuple):
    """How one kind of entry is marked in each form of file."""

    environment_prefix: str
    id_field: str
    astro_section: str
    astro_fields: dict[str, str]
    """Astro's names in `airflow_settings.yaml`, and Airflow's."""


VARIABLES = _Kind(
    "AIRFLOW_VAR_",
    "key",
    "variables",
    {"variable_name": "key", "variable_value": "value", "description": "description"},
)
CONNECTIONS = _Kind(
    "AIRFLOW_CONN_",
    "conn_id",
    "connections",
    {"conn_id": "conn_id", "conn_type": "conn_type"}
    | {f"conn_{name}": name for name in ("host", "login", "password", "schema", "port", "extra", "uri")},
)


class _MalformedError(Exception):
    """Its message is safe to show."""


def load_variables(paths: Iterable[Path]) -> dict[str, str]:
    """Values as Airflow stores them. A later file overrides an earlier one."""
    return {key: _variable(value) for path in paths for key, value in _entries(path, VARIABLES)}


def load_connections(paths: Iterable[Path]) -> dict[str, dict[str, Any]]:
    connections = {}
    for path in paths:
        for conn_id, entry in _entries(path, CONNECTIONS):
            try:
                connections[conn_id] = _connection(entry)
            except (ValueError, TypeError):
                raise SetupError(
                    f"{path}: the connection `{conn_id}` is neither a URI nor a mapping with conn_type, host "
                    "and a numeric port. Write the file with `airflow connections export`."
                ) from None
    return connections


def _entries(path: Path, kind: _Kind) -> list[tuple[str, Any]]:
    try:
        text = path.read_text(encoding="utf-8-sig")
        return [(str(key), value) for key, value in _parse(text, path.suffix.lower(), kind)]
    except OSError as error:
        fault = error.strerror
    except UnicodeDecodeError:
        fault = "it is not UTF-8 text. Save it as UTF-8"
    except json.JSONDecodeError as error:
        fault = f"not valid JSON: line {error.lineno}: {error.msg}"
    except yaml.YAMLError as error:
        fault = f"not valid YAML: {describe_fault(error)}"
    except (RecursionError, ValueError):
        fault = "it holds a value that is out of range or nested too deeply"
    except _MalformedError as error:
        fault = str(error)
    raise SetupError(f"Could not read {path}: {fault}.")


def _parse(text: str, suffix: str, kind: _Kind) -> Iterable[tuple[Any, Any]]:
    if not text.strip():
        return []
    if suffix in SUFFIXES:
        document = yaml.load(text, BoundedLoader) or {}
    elif suffix == ".json" or text.lstrip()[0] in "{[":  # `export -` writes JSON under any name
        document = json.loads(text)
    else:
        return _own_lines(dict(_assignments(text)), kind.environment_prefix)
    if suffix in SUFFIXES and _is_astro_settings(document):
        document = _astro_rows(document["airflow"].get(kind.astro_section) or [], kind)
    id_field = kind.id_field
    if isinstance(document, dict):
        return document.items()
    if isinstance(document, list) and all(isinstance(row, dict) and id_field in row for row in document):
        return [(row[id_field], row) for row in document]
    raise _MalformedError(f"it must be a mapping by name, or a list of mappings that each have `{id_field}`")


def _is_astro_settings(document: Any) -> bool:
    sections = document.get("airflow") if isinstance(document, dict) and len(document) == 1 else None
    return isinstance(sections, dict) and sections.keys() <= {"connections", "pools", "variables"}


def _astro_rows(rows: Any, kind: _Kind) -> list[dict[str, Any]]:
    """Its template has rows with every field blank."""
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        raise _MalformedError(f"airflow.{kind.astro_section} must be a list of mappings")
    renamed = ({ours: row.get(theirs) for theirs, ours in kind.astro_fields.items()} for row in rows)
    return [row for row in renamed if row[kind.id_field]]


def _assignments(text: str) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            name, equals, value = line.strip().removeprefix("export ").partition("=")
            if not name or not equals:
                raise _MalformedError(f"line {number} is not NAME=VALUE")
            yield name.strip(), value


def _own_lines(lines: dict[str, str], prefix: str) -> Iterable[tuple[str, str]]:
    """A deployment's `.env` names each entry by prefix, among other settings. An export has no prefixes."""
    if not any(name.startswith(("AIRFLOW_VAR_", "AIRFLOW_CONN_", "AIRFLOW__")) for name in lines):
        return lines.items()
    return [
        (name.removeprefix(prefix).lower(), re.sub(r"""^(['"])(.*)\1$""", r"\2", value))
        for name, value in lines.items()
        if name.startswith(prefix)
    ]


def _variable(entry: Any) -> str:
    if isinstance(entry, dict) and entry.keys() - {"key"} == {"value", "description"}:
        entry = entry["value"]
    return _text(entry)


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, default=str)


def _connection(entry: Any) -> dict[str, Any]:
    if isinstance(entry, str):
        entry = json.loads(entry) if entry.lstrip().startswith("{") else {"uri": entry.strip()}
    if not isinstance(entry, dict) or KNOWN_FIELDS.isdisjoint(entry):
        raise ValueError
    if entry.get("uri"):
        entry = _from_uri(entry["uri"]) | {name: value for name, value in entry.items() if value}
    extra, port = entry.get("extra") or entry.get("extra_dejson"), entry.get("port")
    return {
        **{name: None if entry.get(name) is None else _text(entry[name]) for name in TEXT_FIELDS},
        "port": int(port) if port else None,
        "extra": _text(extra) if extra else None,
    }


def _from_uri(uri: str) -> dict[str, Any]:
    if not (found := URI.fullmatch(uri)):
        raise ValueError
    parts = urlsplit(f"//{found['rest']}")
    # Not `parts.hostname`, which is lower-cased: a host may be a path, as for SQLite.
    host = unquote(re.sub(r":\d*$", "", parts.netloc.rpartition("@")[2])).strip("[]")
    query = dict(parse_qsl(parts.query, keep_blank_values=True))
    return {
        "conn_type": {"postgresql": "postgres"}.get(found["type"], found["type"].replace("-", "_")),
        "host": (found["protocol"] or "") + host if host else None,
        "login": unquote(parts.username or "") or None,
        "password": unquote(parts.password or "") or None,
        "schema": unquote(parts.path[1:]) or None,
        "port": parts.port,
        "extra": query.get("__extra__", query),
    }
