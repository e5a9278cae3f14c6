"""Reads Variables and Connections from the files that Airflow exports: JSON, YAML and `.env`.

These files hold secrets, so an error names the file and the line or key, and never a value.
"""

import io
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

import yaml
from dotenv.parser import Binding, parse_stream

from harness.common.bounded_yaml import JINJA, SUFFIXES, BoundedLoader, YamlLimitError, describe_fault
from harness.records.errors import SetupError

MAX_EXPORT_MB = 50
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


class NotAnExportError(SetupError):
    """The file is sound, and is something else: a template, a manifest, another program's settings."""


class _MalformedError(Exception):
    """Its message is safe to show."""


class _OtherShapeError(_MalformedError):
    pass


def load_variables(paths: Iterable[Path]) -> dict[str, str]:
    """Values as Airflow stores them. A later file overrides an earlier one."""
    variables = {}
    for path in paths:
        for key, entry in _entries(path, VARIABLES):
            try:
                variables[key] = _variable(entry)
            except (ValueError, TypeError, RecursionError):
                raise SetupError(f"{path}: the Variable `{key}` cannot be written as JSON.") from None
    return variables


def load_connections(paths: Iterable[Path]) -> dict[str, dict[str, Any]]:
    connections = {}
    for path in paths:
        for conn_id, entry in _entries(path, CONNECTIONS):
            try:
                connections[conn_id] = _connection(entry)
            except (ValueError, TypeError, OverflowError, RecursionError):
                raise SetupError(
                    f"{path}: the connection `{conn_id}` is neither a URI nor a mapping with conn_type, host "
                    "and a numeric port. Write the file with `airflow connections export`."
                ) from None
    return connections


def holds_connections(path: Path) -> bool:
    """Whether it is meant as an export of Connections, even if one of them is faulty."""
    entries = [entry for _, entry in _entries(path, CONNECTIONS)]
    if any(isinstance(entry, dict) and "conn_type" in entry for entry in entries):
        return True
    return bool(entries) and all(map(_has_uri, entries))


def holds_astro_settings(path: Path) -> bool:
    with _explaining_faults(path) as text:
        return _is_astro_settings(yaml.load(text, BoundedLoader))


def _has_uri(entry: Any) -> bool:
    return "uri" in entry if isinstance(entry, dict) else isinstance(entry, str) and "://" in entry


def _entries(path: Path, kind: _Kind) -> list[tuple[str, Any]]:
    with _explaining_faults(path) as text:
        return [(str(key), value) for key, value in _parse(text, path.suffix.lower(), kind)]


@contextmanager
def _explaining_faults(path: Path) -> Iterator[str]:
    """Gives the file's text to parse."""
    text = _read(path)
    try:
        yield text
        return
    except json.JSONDecodeError as error:
        fault = f"not valid JSON: line {error.lineno}: {error.msg}"
        is_something_else = bool(JINJA.match(text, max(error.pos - 1, 0)))
    except yaml.YAMLError as error:
        fault = f"not valid YAML: {describe_fault(error)}"
        is_something_else = _is_template_or_manifest(text, error)
    except (RecursionError, ValueError):
        fault, is_something_else = "it holds a value that is out of range or nested too deeply", False
    except _MalformedError as error:
        fault, is_something_else = str(error), isinstance(error, _OtherShapeError)
    refusal = NotAnExportError if is_something_else else SetupError
    raise refusal(f"Could not read {path}: {fault}.") from None


def _read(path: Path) -> str:
    try:
        if path.stat().st_size <= MAX_EXPORT_MB * 2**20:
            return path.read_text(encoding="utf-8-sig")
        fault = f"it is larger than the limit of {MAX_EXPORT_MB} MB"
    except OSError as error:
        fault = str(error.strerror)
    except UnicodeDecodeError:
        fault = "it is not UTF-8 text. Save it as UTF-8"
    raise SetupError(f"Could not read {path}: {fault}.")


def _is_template_or_manifest(text: str, error: yaml.YAMLError) -> bool:
    if isinstance(error, YamlLimitError):
        return False
    has_documents_or_own_tags = re.search(r"a single document|a constructor for the tag", str(error))
    return bool(has_documents_or_own_tags or JINJA.search(text))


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
    raise _OtherShapeError(f"it must be a mapping by name, or a list of mappings that each have `{id_field}`")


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
    """`dotenv_values` would pass over a faulty line, and expand each `${` in a password."""
    for binding in parse_stream(io.StringIO(text)):
        if binding.key is not None and binding.value is not None:
            yield binding.key, _unquoted_json(binding) or binding.value
        elif binding.key is not None or binding.error:
            written, first_line = binding.original
            blank_lines = written.removesuffix(written.lstrip()).count("\n")
            raise _MalformedError(f"line {first_line + blank_lines} is not NAME=VALUE")


def _unquoted_json(binding: Binding) -> str | None:
    """Airflow writes JSON with no quotes around it, and a ` #` in one of its strings begins no comment."""
    written = binding.original.string.partition("=")[2].strip()
    if written.startswith(("{", "[")):
        with suppress(json.JSONDecodeError):
            _, end = json.JSONDecoder().raw_decode(written)
            if end > len(binding.value or ""):
                return written[:end]
    return None


def _own_lines(lines: dict[str, str], prefix: str) -> Iterable[tuple[str, str]]:
    """A deployment's `.env` names each entry by prefix, among other settings. An export has no prefixes."""
    if not any(name.startswith(("AIRFLOW_VAR_", "AIRFLOW_CONN_", "AIRFLOW__")) for name in lines):
        return lines.items()
    return [
        (name.removeprefix(prefix).lower(), value) for name, value in lines.items() if name.startswith(prefix)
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
