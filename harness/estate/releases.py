"""From a version as a person types it to a real release of Airflow."""

import re

from packaging.version import Version

from harness.estate.knowledge import knowledge
from harness.records.errors import SetupError
from harness.records.runtime import DEFAULT_LEGACY, DEFAULT_TARGET

OLDEST = "1.10.15"
_BY_GENERATION = {"1": OLDEST, "2": DEFAULT_LEGACY, "3": DEFAULT_TARGET}


def line_of(version: str) -> str:
    return ".".join(version.split(".")[:2])


def newest_of(line: str) -> str:
    return knowledge().releases[line].newest


def release_for(typed: str) -> str | None:
    """`2`, `2.9`, `2.9.x` and `v2.9.1` all name one. Every 1.x is run as the last, which reads them all."""
    match = re.fullmatch(r"v?(\d+(?:\.\d+){0,2})(?:\.[x*])?", typed.strip())
    if not match:
        return None
    version = match[1]
    if "." not in version:
        return _BY_GENERATION.get(version)
    if Version("1.7") <= Version(version) <= Version(OLDEST):
        return OLDEST
    if (line := line_of(version)) not in knowledge().releases:
        return None
    if version == line:
        return newest_of(line)
    return version if Version(version) <= Version(newest_of(line)) else None


def legacy_release(typed: str) -> str:
    if release := release_for(typed):
        return release
    known = ", ".join(line.newest for line in knowledge().releases.values())
    raise SetupError(f"Airflow {typed} is not a release that can be run. The newest of each line: {known}.")


def target_release(typed: str) -> str:
    if (release := release_for(typed)) and release.startswith("3."):
        return release
    known = ", ".join(line.newest for name, line in knowledge().releases.items() if name.startswith("3."))
    raise SetupError(
        f"Airflow {typed} is not a supported target. The newest of each supported line: {known}."
    )
