"""Works out which Airflow and which Python a project runs on."""

from collections import Counter
from collections.abc import Iterator, Mapping

from packaging.version import Version

from harness.estate.inference.declarations import Statement
from harness.estate.inference.knowledge import knowledge
from harness.estate.inference.releases import LAST_OF_1, line_of, newest_by_line, release_for
from harness.records.runtime import DEFAULT_LEGACY, DEFAULT_TARGET
from harness.runtime.releases import find_release

Imports = Mapping[str, str]
"""Each dotted name that the code imports, with one file that does."""


def legacy_airflow(stated: list[Statement], imports: Imports) -> tuple[str, str]:
    """The release and the reason. Code that cannot run on the stated release outweighs the statement."""
    floor = max(_signs(knowledge().introduced, imports), default=None)
    if not (known := [each for each in stated if release_for(each.value)]):
        return _judged_by_code(floor, imports)
    release = Counter(release_for(each.value) or "" for each in known).most_common(1)[0][0]
    statement = next(each for each in known if release_for(each.value) == release)
    reason = f"{statement.source} says {statement.value}"
    if floor and floor[0] > Version(line_of(release)):
        return _judged_by_code(floor, imports)[0], f"{reason}, but {floor[1]}, which is newer"
    return release, reason


def _judged_by_code(floor: tuple[Version, str] | None, imports: Imports) -> tuple[str, str]:
    preface = "no file states a version"
    if floor and floor[0].major == 3:
        return DEFAULT_TARGET, f"{preface}, and {floor[1]}"
    ceilings = [sign for sign in _signs(knowledge().last_seen, imports) if not floor or sign[0] >= floor[0]]
    contrib = next((name for name in imports if name.startswith("airflow.contrib.")), None)
    has_providers = any(name.startswith("airflow.providers.") for name in imports)
    if contrib and not floor and not has_providers:
        return LAST_OF_1, f"{preface}; {imports[contrib]} imports {contrib}, and nothing needs Airflow 2"
    if ceilings:
        line, sign = min(ceilings)
        return newest_by_line()[str(line)], f"{preface}, and {sign}, which later releases lack"
    return DEFAULT_LEGACY, f"{preface}, and the code fits this one"


def _signs(table: Mapping[str, tuple[str, ...]], imports: Imports) -> Iterator[tuple[Version, str]]:
    for line, names in table.items():
        prefixes = tuple(f"{name}." for name in names)
        if name := next((each for each in imports if f"{each}.".startswith(prefixes)), None):
            yield Version(line), f"{imports[name]} imports {name}"


def legacy_python(stated: list[Statement], airflow: str) -> Statement | None:
    supported = find_release(airflow).era.pythons
    return next((each for each in stated if each.value in supported), None)
