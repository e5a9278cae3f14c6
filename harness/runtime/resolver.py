"""Grows a set of pinned packages with uv, leaving out what does not fit, and installs it."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from harness.records.errors import SetupError
from harness.runtime.releases import Release, catalogue
from harness.runtime.uv import run_uv

PIN = re.compile(r"^([\w.-]+)==(\S+)(?: +# via (.*))?", re.MULTILINE)
OURS_IN_CONFLICT = re.compile(r"you require (.*?)(?:we can conclude|$)", re.MULTILINE)
BUILD_FAILED = re.compile(r"Failed to (?:download and )?build `([\w.-]+)")
HAS_NO_WHEEL = re.compile(r"Wheels are required for `([\w.-]+)`")
UNSOLVABLE = "No solution found"
UNREACHABLE = re.compile(r"Failed to fetch|error sending request|Request failed after|network was disabled")


def name_of(requirement: Requirement) -> str:
    return canonicalize_name(requirement.name)


def with_versions(requirement: Requirement, versions: SpecifierSet | None = None) -> Requirement:
    """The same package and extras, at these versions or at any."""
    changed = Requirement(str(requirement))
    changed.specifier = versions or SpecifierSet()
    return changed


class Resolver:
    """Each resolution prefers the versions of the one before."""

    def __init__(self, release: Release, python: Path, folder: Path) -> None:
        self._release = release
        self._python = python
        self._folder = folder
        self._lock_file = folder / "packages.txt"
        self._buildable: list[str] | None = None
        self._in_era = True
        self._misfits: dict[tuple[bool, bool], set[Requirement]] = defaultdict(set)
        self._essential: set[str] | None = None
        self.accepted = [f"apache-airflow=={release.version}", *release.era.needs]
        self.left_out = set(catalogue().left_out)
        self.versions: dict[str, str] = {}
        self.needed_by: dict[str, set[str]] = {}
        if complaint := self._resolve([], in_era=True):
            raise self._failure(complaint)
        self._essential = set(self.versions)

    def admit(
        self, wanted: Sequence[Requirement], *, any_date: bool = False, incomplete: bool = False
    ) -> list[Requirement]:
        """Adds those that fit, and returns the others. In a conflict the earlier one wins.

        `any_date` allows packages newer than this Airflow; `incomplete`, going without a dependency that
        has no wheel.
        """
        in_era = self._in_era and not any_date
        known_misfits = self._misfits[in_era, incomplete]
        refused = [one for one in wanted if one in known_misfits]
        group = [one for one in wanted if one not in known_misfits and str(one) not in self.accepted]
        while group and (complaint := self._resolve(group, in_era)):
            dispensable = set(HAS_NO_WHEEL.findall(complaint)) - {*map(name_of, group), *self.versions}
            if incomplete and dispensable - self.left_out:
                self.left_out |= dispensable
                continue
            named = re.findall(r"[\w.-]+", " ".join(OURS_IN_CONFLICT.findall(complaint)))
            suspects = [one for one in group if name_of(one) in named]
            if not suspects and self._resolve([], self._in_era):  # it is none of these
                raise self._failure(complaint)
            culprit = (suspects or group)[-1]
            group.remove(culprit)
            refused.append(culprit)
            known_misfits.add(culprit)
        if group:
            self.accepted += map(str, group)
            self._in_era = in_era
        return refused

    def upgrade(self, names: Iterable[str]) -> None:
        """Takes the newest of these that fits, whatever was asked for before."""
        before, names = self.accepted, set(names)
        self.accepted = [
            str(with_versions(one) if name_of(one) in names else one) for one in map(Requirement, before)
        ]
        if self._resolve([], self._in_era, *(f"--upgrade-package={name}" for name in names)):
            self.accepted = before

    def forbid_new_builds(self) -> None:
        """From here on only wheels are added: even to learn what a source needs, uv runs its code."""
        report = self._folder / "pylock.toml"
        options = ("--no-deps", f"--output-file={report}", *self._as_of(self._in_era))
        if complaint := self._uv("compile", self._pins(), *options):
            raise self._failure(complaint)
        packages = tomllib.loads(report.read_text())["packages"]
        self._buildable = [package["name"] for package in packages if not package.get("wheels")]
        report.unlink()

    def install(self) -> None:
        """In one step, because uv starts the interpreter first, which would run what a `.pth` file says."""
        while True:
            pins = self._pins()
            if not (complaint := self._uv("install", "--no-deps", "--requirements", pins)):
                return
            del self.versions[self._give_up_building(complaint)]

    def _resolve(self, more: Iterable[Requirement], in_era: bool, *options: str) -> str | None:
        """Why there is no solution, or None."""
        wanted = self._file("wanted", [*self.accepted, *map(str, more)])
        constraints = self._file("constraints", self._release.era.constraints)
        options += (f"--constraints={constraints}", f"--output-file={self._lock_file}", *self._as_of(in_era))
        while True:
            excludes = f"--excludes={self._file('excludes', self.left_out)}"
            complaint = self._uv("compile", wanted, excludes, "--annotation-style=line", *options)
            if not complaint:
                pins = PIN.findall(self._lock_file.read_text())
                self.versions = {name: version for name, version, _ in pins}
                self.needed_by = {name: set(via.split(", ")) for name, _, via in pins}
                return None
            if UNSOLVABLE in complaint and not BUILD_FAILED.search(complaint):
                return complaint
            self._give_up_building(complaint)

    def _as_of(self, in_era: bool) -> list[str]:
        return [f"--exclude-newer={self._release.cutoff}"] if in_era and self._release.cutoff else []

    def _give_up_building(self, complaint: str) -> str:
        failed = BUILD_FAILED.search(complaint)
        if not failed or self._essential is None or failed[1] in self._essential | self.left_out:
            raise self._failure(complaint)
        self.left_out.add(failed[1])
        return failed[1]

    def _uv(self, command: str, *arguments: str | Path) -> str | None:
        options = [f"--python={self._python}"]
        if cutoff := self._release.cutoff:  # old sources do not build with today's tools
            options += [f"--exclude-newer-package={tool}={cutoff}" for tool in ("setuptools", "wheel")]
        if self._buildable is not None:
            options += ["--only-binary=:all:", *(f"--no-binary={name}" for name in self._buildable)]
        done = run_uv("pip", command, *options, *arguments)
        if done.returncode and UNREACHABLE.search(done.stderr):
            raise SetupError(
                f"The package index could not be reached to build Airflow {self._release.version}. Check the "
                f"network, or name your mirror in UV_DEFAULT_INDEX, and run again.\n{done.stderr[-1500:]}"
            )
        return done.stderr or f"uv ended with status {done.returncode}" if done.returncode else None

    def _failure(self, complaint: str) -> SetupError:
        return SetupError(
            f"Airflow {self._release.version} could not be installed. If you have it installed already, "
            f"set `python` in harness.yaml to that interpreter.\n{complaint[-3000:]}"
        )

    def _pins(self) -> Path:
        return self._file("pins", (f"{name}=={version}" for name, version in self.versions.items()))

    def _file(self, name: str, lines: Iterable[str]) -> Path:
        path = self._folder / f"{name}.in"
        path.write_text("".join(f"{line}\n" for line in lines))
        return path
