"""Reads the forms in which Python projects declare packages."""

import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from harness.estate.inference.releases import newest_by_line
from harness.records.errors import SetupError
from harness.records.runtime import DEFAULT_LEGACY

MANIFESTS = ("pyproject.toml", "Pipfile", "setup.py")
LOCK_FILES = ("poetry.lock", "uv.lock", "pdm.lock", "Pipfile.lock")
FOR_DEVELOPERS = re.compile(r"(?<![a-z])(?:dev|docs?|lint|tests?|testing|ci)(?![a-z])")
CONSTRAINTS_URL = re.compile(r"constraints-(\d+\.\d+\.\d+)/constraints-(3\.\d+)")

_INSTALL_REQUIRES = re.compile(r"""install_requires\s*=\s*\[((?:"[^"]*"|'[^']*'|[^\]])*)""")


def parse(text: str) -> Iterator[Requirement]:
    """Those that name a package of an index. Options, paths and URLs are passed over."""
    for line in text.replace("\\\n", " ").splitlines():
        with suppress(InvalidRequirement):
            requirement = Requirement(re.split(r"(?:^|\s)(?:#|--)", line)[0].strip())
            if not requirement.url and not requirement.name.endswith((".whl", ".txt", ".gz", ".zip")):
                yield requirement


def pinned_version(airflow: Requirement) -> str | None:
    """The release that a requirement asks for. A lower bound alone says little, so the code decides."""
    operators = {clause.operator: clause.version for clause in airflow.specifier}
    if exact := operators.get("==") or operators.get("==="):
        return exact
    if not operators.keys() & {"<", "<=", "~="}:
        return None
    allowed = list(airflow.specifier.filter(newest_by_line().values()))
    return DEFAULT_LEGACY if DEFAULT_LEGACY in allowed else max(allowed, key=Version, default=None)


def in_manifest(name: str, text: str) -> list[str]:
    if name == "setup.py":
        return re.findall(r"""["']([^"']+)["']""", "".join(_INSTALL_REQUIRES.findall(text)))
    if name not in MANIFESTS:
        return []
    content = _load(name, text)
    poetry = content.get("tool", {}).get("poetry", {})
    tables = [content.get("packages", {}), poetry.get("dependencies", {})]
    tables += [group.get("dependencies", {}) for group in _deployed(poetry.get("group", {}))]
    project = content.get("project", {})
    return [
        *project.get("dependencies", []),
        *(line for extra in _deployed(project.get("optional-dependencies", {})) for line in extra),
        *(line for table in tables for package, wish in table.items() for line in _as_line(package, wish)),
    ]


def _deployed(groups: dict[str, Any]) -> list[Any]:
    return [group for name, group in groups.items() if not FOR_DEVELOPERS.search(name)]


def _as_line(package: str, wish: object) -> Iterator[str]:
    """Poetry's and Pipenv's notation. A package with no version comes from git or a path, not an index."""
    version = wish.get("version") if isinstance(wish, dict) else wish
    if not isinstance(version, str) or package == "python":
        return
    if version == "*":
        yield package
    elif caret := re.fullmatch(r"\^ *((\d+).*)", version):
        yield f"{package}>={caret[1]},<{int(caret[2]) + 1}"
    elif tilde := re.fullmatch(r"~ *(\d+\.\d+).*", version):
        yield f"{package}=={tilde[1]}.*"
    else:
        yield f"{package}=={version}" if version[:1].isdigit() else package + version


def locked(name: str, text: str) -> dict[str, str]:
    content = _load(name, text)
    entries = {entry["name"]: entry for entry in content.get("package", [])} | content.get("default", {})
    return {
        canonicalize_name(package): entry["version"].lstrip("=")
        for package, entry in entries.items()
        if "version" in entry
    }


def _load(name: str, text: str) -> dict[str, Any]:
    try:
        return dict(json.loads(text or "{}") if name == "Pipfile.lock" else tomllib.loads(text))
    except ValueError as error:
        raise SetupError(f"The project's {name} cannot be read: {error}") from error
