"""Decides which providers and declared packages go beside an Airflow, and at which versions."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from harness.records.runtime import Stack
from harness.runtime.releases import catalogue
from harness.runtime.resolver import Resolver, name_of, with_versions

AIRFLOW = "apache-airflow"
PROVIDER = "apache-airflow-providers-"
BACKPORT = "apache-airflow-backport-providers-"
NAMES_SHOWN = 12


@dataclass(frozen=True)
class Wishes:
    """What a stack asks for, by who vouches for it."""

    official: list[Requirement]
    declared: list[Requirement]
    unusable: list[str]
    """Paths and URLs are never fetched: the project would choose what runs, and which host is called."""

    @classmethod
    def of(cls, stack: Stack) -> "Wishes":
        by_name: dict[str, Requirement] = {}
        extras, unusable = set(), []
        for line in (*(_provider(name, stack) for name in stack.providers), *stack.packages):
            wanted = _parse(line.replace(BACKPORT, PROVIDER) if stack.generation > 1 else line)
            if wanted is None or wanted.url:
                unusable.append(name_of(wanted) if wanted else _name_in(line))
            elif name_of(wanted) == AIRFLOW:
                extras |= wanted.extras if stack.generation < 3 else set()
            elif BACKPORT in line and stack.generation > 1:  # its version is a date
                by_name.setdefault(name_of(wanted), with_versions(wanted))
            elif wanted.marker:
                by_name[f"{name_of(wanted)};{wanted.marker}"] = wanted
            else:
                by_name[name_of(wanted)] = wanted
        official = [Requirement(f"{AIRFLOW}[{extra}]") for extra in sorted(extras - {"all", "devel"})]
        prefix = BACKPORT if stack.generation == 1 else PROVIDER
        known = {prefix + name for name in catalogue().providers}
        official += [with_versions(wanted) for wanted in by_name.values() if name_of(wanted) in known]
        return cls(official, list(by_name.values()), unusable)


def choose_packages(resolver: Resolver, wishes: Wishes, is_target: bool) -> list[str]:
    """Returns the names of those that do not fit at any version."""
    resolver.admit(wishes.official)
    if not (declared := [one for one in wishes.declared if str(one) not in resolver.accepted]):
        return []
    resolver.forbid_new_builds()
    if is_target:
        # As with Airflow's own constraints file, what it and its providers bring keeps the era's version.
        settled = resolver.versions
        resolver.accepted += [f"{name}=={settled[name]}" for name in settled if name.startswith(AIRFLOW)]
        declared = [with_versions(one) if name_of(one) in settled else one for one in declared]
    refused = resolver.admit(declared)
    refused = resolver.admit(refused, any_date=True)
    refused = resolver.admit([_no_older(one) for one in refused])
    refused = resolver.admit([with_versions(one) for one in refused])
    refused = resolver.admit(refused, incomplete=True)
    if is_target:
        # A plug-in that was pinned for Airflow 2 rarely says that it cannot run on 3.
        plugins = {
            user for name, users in resolver.needed_by.items() if name.startswith(AIRFLOW) for user in users
        }
        if outdated := (plugins - settled.keys()) & set(map(name_of, declared)):
            resolver.upgrade(outdated)
    return [name_of(one) for one in refused]


def relaxed_pins(wishes: Wishes, resolver: Resolver, python: str) -> list[str]:
    """One sentence, or none."""
    changes = [
        f"{name_of(wanted)} {version} for {wanted.specifier}"
        for wanted in wishes.declared
        if (version := resolver.versions.get(name_of(wanted)))
        and _applies(wanted, python)
        and not wanted.specifier.contains(version, prereleases=True)
    ]
    more = f" and {len(changes) - NAMES_SHOWN} more" if len(changes) > NAMES_SHOWN else ""
    sentence = (
        f"Airflow {resolver.versions[AIRFLOW]} has other versions than the project declares: "
        f"{', '.join(changes[:NAMES_SHOWN])}{more}."
    )
    return [sentence] if changes else []


def wanted_but_left_out(wishes: Wishes, resolver: Resolver, site_packages: Path, python: str) -> set[str]:
    extras = [extra for wanted in wishes.official for extra in wanted.extras]
    lines = (
        line for found in metadata.distributions(path=[str(site_packages)]) for line in found.requires or ()
    )
    needed = [*wishes.declared, *filter(None, map(_parse, lines))]
    return {
        name_of(one) for one in needed if name_of(one) in resolver.left_out and _applies(one, python, extras)
    }


def _applies(wanted: Requirement, python: str, extras: Iterable[str] = ()) -> bool:
    here = {"python_version": python, "python_full_version": f"{python}.99"}
    return not wanted.marker or any(
        wanted.marker.evaluate(here | {"extra": extra}) for extra in ("", *extras)
    )


def _provider(name: str, stack: Stack) -> str:
    if name.startswith(AIRFLOW):
        return name
    return f"{AIRFLOW}[{name}]" if stack.generation == 1 else PROVIDER + name


def _parse(line: str) -> Requirement | None:
    try:
        return Requirement(line)
    except InvalidRequirement:
        return None


def _name_in(line: str) -> str:
    """A name for a path or a URL, without the token that it may hold."""
    found = re.search(r"egg=([\w.-]+)", line) or re.search(r"/([\w-]+)[^/]*/?$", line.partition("?")[0])
    return (
        canonicalize_name(found[1])
        if found and "@" not in found[0].partition(".git")[0]
        else "(a path or URL)"
    )


def _no_older(wanted: Requirement) -> Requirement:
    floors = [
        one.version.removesuffix(".*") for one in wanted.specifier if one.operator in ("==", "~=", ">=", ">")
    ]
    return with_versions(wanted, SpecifierSet(",".join(f">={floor.partition('+')[0]}" for floor in floors)))
