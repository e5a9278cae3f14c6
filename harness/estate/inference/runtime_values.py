"""Finds the Variables, Connections and environment variables that a project keeps with its code."""

import re
from collections.abc import Iterable
from pathlib import Path

import yaml

from harness.common.secrets import may_hold_secret
from harness.common.text import text_or_nothing
from harness.estate import paths
from harness.estate.airflow_settings import BEHAVIOUR, variable_for
from harness.records.errors import SetupError

_VARIABLES = re.compile(r"(?:.*[_.-])?(?:variables|airflow[_-]vars)(?:[_.-].*)?\.json", re.IGNORECASE)
_CONNECTIONS = re.compile(r"(?:.*[_.-])?(?:connections|conns)(?:[_.-].*)?\.(?:json|ya?ml)", re.IGNORECASE)
_ASTRO = re.compile(r"airflow_settings\.ya?ml")
_READS_ENVIRONMENT = re.compile(
    r"""(?:(\w+) *= *)?(?:os\.)?(?:getenv\(|environ\.get\(|environ\[)["'](\w+)["'][^)\]\n]*."""
)
_IS_PRODUCTION = r"""(?:\.\w+\(\))? *[=!]= *["']((?i:prod|production|prd))["']"""
_SET_BY_THE_PROBE = re.compile(r"AIRFLOW_(?!VAR_)|PATH$|HOME$|PYTHON")


def given_files(root: Path, files: list[Path]) -> tuple[str, ...]:
    """As typed: from the current folder, or else from the project."""
    found = []
    for typed in files:
        path = next((each.resolve() for each in (typed.expanduser(), root / typed) if each.is_file()), None)
        if path is None:
            raise SetupError(f"There is no file {typed}, here or in the project.")
        found.append((path.relative_to(root) if path.is_relative_to(root) else path).as_posix())
    return tuple(found)


def find_variables(root: Path, files: list[str]) -> tuple[str, ...]:
    exports = [path for path in _named_like(_VARIABLES, files) if _mapping_in(root / path)]
    return (*_astro_settings(root, files), *exports)


def find_connections(root: Path, files: list[str]) -> tuple[str, ...]:
    exports = [path for path in _named_like(_CONNECTIONS, files) if _holds_connections(root / path)]
    return (*_astro_settings(root, files), *exports)


def _astro_settings(root: Path, files: list[str]) -> list[str]:
    return [path for path in _named_like(_ASTRO, files) if "airflow" in _mapping_in(root / path)]


def _named_like(name: re.Pattern[str], files: list[str]) -> list[str]:
    deployed = (path for path in files if not paths.NOT_DEPLOYED.search(path))
    found = [path for path in deployed if name.fullmatch(paths.name(path))]
    # Where there is one for each stage, the values that are least secret will do.
    return [path for path in found if re.search(r"dev|local|example", path)] or found


def _mapping_in(path: Path) -> dict[str, object]:
    try:
        content = yaml.safe_load(text_or_nothing(path).replace("\t", " "))
    except yaml.YAMLError:
        return {}
    return content if isinstance(content, dict) else {}


def _holds_connections(path: Path) -> bool:
    entries = _mapping_in(path).values()
    return bool(entries) and all(map(_is_connection, entries))


def _is_connection(value: object) -> bool:
    if isinstance(value, dict):
        return "conn_type" in value or "uri" in value
    return "://" in str(value)


def environment_for(declared: list[dict[str, str]], strings: set[str]) -> dict[str, str]:
    """What the container files agree on, and Airflow or the code reads. `harness.yaml` gets no secret."""
    behaviour = set(map(variable_for, BEHAVIOUR))
    found = {}
    for name in sorted({name for environment in declared for name in environment}):
        value, *other_values = {environment[name] for environment in declared if name in environment}
        is_agreed = bool(value) and not other_values
        is_read = name in strings or name.startswith("AIRFLOW_VAR_")
        matters = name in behaviour or (is_read and not _SET_BY_THE_PROBE.match(name))
        if is_agreed and matters and not may_hold_secret(name, value):
            found[name] = value
    return found


def production_switches(texts: Iterable[str]) -> dict[str, str]:
    """Environment variables that the code compares with "production". That is the branch to prove."""
    found = {}
    for text in texts:
        for read in _READS_ENVIRONMENT.finditer(text):
            subject = rf"\b{read[1]}|{re.escape(read[0])}" if read[1] else re.escape(read[0])
            if comparison := re.search(f"(?:{subject}){_IS_PRODUCTION}", text):
                found[read[2]] = comparison[1]
    return found
