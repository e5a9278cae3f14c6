"""From a version as a person types it to a real release of Airflow."""

import re

from packaging.requirements import Requirement
from packaging.version import Version

from harness.records.errors import SetupError
from harness.records.runtime import DEFAULT_LEGACY, DEFAULT_TARGET
from harness.runtime.releases import catalogue, line_of

LAST_OF_1 = "1.10.15"
# It has most of what Airflow 2 added, and its providers still have the old modules and operators.
MOST_TOLERANT = "2.9.3"
_BY_GENERATION = {"1": LAST_OF_1, "2": DEFAULT_LEGACY, "3": DEFAULT_TARGET}


def newest_by_line() -> dict[str, str]:
    return {line_of(version): version for version in sorted(catalogue().dates, key=Version)}


def release_for(typed: str) -> str | None:
    """`2`, `2.9`, `2.9.x` and `v2.9.1` all name one. Every 1.x is run as the last, which reads them all."""
    match = re.fullmatch(r"v?(\d+(?:\.\d+){0,2})(?:\.[x*])?", typed.strip())
    if not match:
        return None
    version = match[1]
    if Version("1.7") <= Version(version) <= Version(LAST_OF_1):
        return LAST_OF_1
    if version in catalogue().dates:
        return version
    return (_BY_GENERATION | newest_by_line()).get(version)


def pinned_version(airflow: Requirement) -> str | None:
    """The release that a requirement asks for. A lower bound alone says little, so the code decides."""
    operators = {clause.operator: clause.version for clause in airflow.specifier}
    if exact := operators.get("==") or operators.get("==="):
        return exact
    has_upper_bound = operators.keys() & {"<", "<=", "~="}
    if not has_upper_bound:
        return None
    allowed = list(airflow.specifier.filter(newest_by_line().values()))
    return DEFAULT_LEGACY if DEFAULT_LEGACY in allowed else max(allowed, key=Version, default=None)


def legacy_release(typed: str) -> str:
    if release := release_for(typed):
        return release
    known = ", ".join(newest_by_line().values())
    raise SetupError(f"Airflow {typed} is not a release that can be run. The newest of each line: {known}.")


def target_release(typed: str) -> str:
    if (release := release_for(typed)) and release.startswith("3."):
        return release
    known = ", ".join(newest for newest in newest_by_line().values() if newest.startswith("3."))
    raise SetupError(
        f"Airflow {typed} is not a supported target. The newest of each supported line: {known}."
    )
