"""Judges a unit by the project's own tests, while other units are not migrated yet."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path, PurePosixPath

from harness.common.text import text_or_nothing
from harness.qa.libraries import TargetLibraries
from harness.qa.project_tests import SuiteResult, run_project_tests
from harness.records.base import Files
from harness.records.evidence import Check, Verdict
from harness.records.runtime import Stack
from harness.records.settings import Settings
from harness.runtime.isolation import choose_sandbox


class OwnTests:
    def __init__(
        self, command: str, settings: Settings, legacy_root: Path, say: Callable[[str], None]
    ) -> None:
        self._command, self._settings, self._root, self._say = command, settings, legacy_root, say
        self._libraries = TargetLibraries(settings, legacy_root, say)

    def check(self, path: str, candidate: Files, dag_ids: Iterable[str]) -> Check:
        """On the legacy tree with this candidate alone in place, so that the order of work cannot matter."""
        result = self._run(self._settings.target, candidate)
        if result.check.verdict is not Verdict.DIFFERS:
            return result.check
        if self._fails_on_legacy_too(result):
            return _not_exercised(result, "they fail on the legacy Airflow too")
        if self._fails_for_other_units(result, names=[PurePosixPath(path).stem, *dag_ids]):
            return _not_exercised(
                result, "the tests that fail are not about this DAG, and fail without it too"
            )
        return result.check

    def _fails_on_legacy_too(self, result: SuiteResult) -> bool:
        legacy = self._on_legacy
        return legacy.check.verdict is Verdict.DIFFERS and result.fails_no_further_than(legacy)

    def _fails_for_other_units(self, result: SuiteResult, names: list[str]) -> bool:
        newly_failed = result.failed - self._on_legacy.failed
        if not newly_failed or result.status != self._unmigrated.status:
            return False
        fail_without_the_candidate = newly_failed <= self._unmigrated.failed
        return fail_without_the_candidate and not any(self._mentions(test, names) for test in newly_failed)

    def _mentions(self, test: str, names: list[str]) -> bool:
        text = test + text_or_nothing(self._root / test.partition("::")[0])
        return any(re.search(rf"(?<![^\W_]){re.escape(name)}(?![^\W_])", text) for name in names)

    @cached_property
    def _on_legacy(self) -> SuiteResult:
        return self._run(self._settings.legacy, {})

    @cached_property
    def _unmigrated(self) -> SuiteResult:
        return self._run(self._settings.target, {})

    def _run(self, stack: Stack, replaced: Files) -> SuiteResult:
        has_pytest = any(package.startswith("pytest") for package in stack.packages)
        if "pytest" in self._command and not has_pytest:
            stack = stack.model_copy(update={"packages": (*stack.packages, "pytest")})
        settings = self._settings
        environment, sandbox = self._libraries.environment_for(stack), choose_sandbox(settings.isolation)
        return run_project_tests(
            self._command, environment, sandbox, self._root, settings.layout, settings.limits, replaced
        )


def _not_exercised(result: SuiteResult, reason: str) -> Check:
    return result.check.model_copy(update={"verdict": Verdict.NOT_EXERCISED, "note": reason})
