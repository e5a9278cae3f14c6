"""Holds the libraries that a project imports at their legacy versions, where the target allows that."""

from collections.abc import Collection, Iterable

from packaging.requirements import Requirement
from packaging.version import Version

from harness.common.requirements import AIRFLOW, name_of, pins_numpy_1
from harness.records.base import Record
from harness.records.runtime import Stack
from harness.runtime.installed import InstalledPackages
from harness.runtime.releases import find_release
from harness.runtime.resolver import Resolver


class LegacyVersions(Record):
    """What the target should have in place of its usual versions."""

    libraries: dict[str, str] = {}
    with_numpy_1: dict[str, str] = {}
    """NumPy 1 and what was built for it. They stay together or not at all."""
    fixed: dict[str, str] = {}
    """Airflow, its providers and what Airflow itself needs, which must not give way to any of these."""

    def __bool__(self) -> bool:
        return bool(self.libraries or self.with_numpy_1)


def versions_to_keep(
    stack: Stack, libraries: Collection[str], legacy: InstalledPackages, usual: InstalledPackages
) -> LegacyVersions:
    """`usual` is the target as it is built with no regard to the legacy side."""
    fixed = usual.needed_by_airflow | {name for name in usual.versions if name.startswith(AIRFLOW)}
    movable = {name for name in (usual.versions.keys() & libraries) - fixed if not usual.is_plugin(name)}
    moved = [name for name in sorted(movable) if legacy.versions[name] != usual.versions[name]]
    constrained = map(Requirement, find_release(stack.airflow).install.constraints)
    family = sorted(usual.versions.keys() & map(name_of, constrained))
    keeps_family = pins_numpy_1(stack.packages) and legacy.versions.keys() >= set(family)
    return LegacyVersions(
        libraries={name: legacy.versions[name] for name in moved},
        with_numpy_1={name: legacy.versions[name] for name in family if keeps_family},
        fixed={name: usual.versions[name] for name in sorted(fixed)},
    )


def keep(resolver: Resolver, legacy: LegacyVersions) -> list[str]:
    """Returns the pins that give the result. What cannot stay takes the newest of its major version."""
    before = resolver.versions
    resolver.forbid_new_builds()
    resolver.accepted += _pins(before, before.keys() & legacy.fixed.keys())
    if legacy.with_numpy_1:
        resolver.admit_unconstrained(list(map(Requirement, _pins(legacy.with_numpy_1, legacy.with_numpy_1))))
    refused = resolver.admit(list(map(Requirement, _pins(legacy.libraries, legacy.libraries))))
    majors = {name_of(one): Version(legacy.libraries[name_of(one)]).major for one in refused}
    resolver.admit([Requirement(f"{name}=={major}.*") for name, major in majors.items()])
    wished = resolver.versions.keys() & {*legacy.libraries, *legacy.with_numpy_1}
    return _pins(resolver.versions, [name for name in wished if resolver.versions[name] != before.get(name)])


def _pins(versions: dict[str, str], names: Iterable[str]) -> list[str]:
    return [f"{name}=={versions[name]}" for name in sorted(names)]
