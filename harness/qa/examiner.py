"""Gives the evidence for a unit: observes both sides, compares, and makes sure of each difference."""

import re
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import cached_property
from pathlib import Path
from typing import Self

from harness.qa import noise
from harness.qa.baselines import FOR_ANOTHER_AIRFLOW, Baselines, why_none
from harness.qa.compare import files as comparing
from harness.qa.compare.files import Outcome
from harness.qa.compare.renames import Renames
from harness.qa.observation import Observation
from harness.qa.outlines import outlines
from harness.qa.own_tests import OwnTests
from harness.qa.question import Question
from harness.qa.secrecy import Secrets
from harness.qa.side import Side
from harness.qa.wording import checks_of
from harness.qa.yaml_files import check_yaml
from harness.records.allowances import Allowances
from harness.records.base import Files
from harness.records.errors import SetupError
from harness.records.evidence import Area, Check, Evidence, Verdict
from harness.records.settings import Settings
from harness.records.units import Unit, UnitKind

FURTHER_REPEATS = 4
OTHER_HASH_SEEDS = (1, 2, 3, 4)
LONG_HORIZON = 1000
REQUIRED_CONF = re.compile(r"""dag_run["'\]]*\.conf\[\\?["'](\w+)""")


class Examiner:
    """Safe to use from several threads."""

    def __init__(
        self,
        settings: Settings,
        allowances: Allowances,
        legacy_root: Path,
        candidate_root: Path,
        cache: Path | None,
        jobs: int,
        say: Callable[[str], None],
    ) -> None:
        self._settings, self._cache, self._say = settings, cache, say
        self._renames = Renames(allowances)
        self._legacy = Side(settings, settings.legacy, legacy_root, jobs, say)
        self._target = Side(settings, settings.target, candidate_root, jobs, say)
        command = settings.test_command
        self._own_tests = OwnTests(command, settings, legacy_root, say) if command else None
        self._resources = ExitStack()
        self._booting = threading.Lock()
        self._booted = False
        self._fallback: Examiner | None = None
        if settings.legacy_fallback:
            other = settings.model_copy(update={"legacy": settings.legacy_fallback, "legacy_fallback": None})
            self._fallback = Examiner(other, allowances, legacy_root, candidate_root, cache, jobs, say)
            self._fallback._target = self._target

    def __enter__(self) -> Self:
        for resource in (self._legacy, self._target, self._fallback):
            if resource:
                self._resources.enter_context(resource)
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    def examine(self, unit: Unit, legacy: Files, candidate: Files) -> Evidence:
        """The files are the unit's and its helpers', as they stand in the two trees."""
        evidence = self._examine(unit, legacy, candidate)
        if not (self._fallback and re.search(FOR_ANOTHER_AIRFLOW, evidence.no_baseline or "")):
            return evidence
        again = self._fallback.examine(unit, legacy, candidate)
        departure = (
            f"The baseline is from Airflow {self._fallback._settings.legacy.airflow} (`legacy_fallback`): "
            f"the legacy file does not import on {self._settings.legacy.airflow}."
        )
        return (
            evidence
            if again.no_baseline
            else again.model_copy(update={"departures": (departure, *again.departures)})
        )

    def _examine(self, unit: Unit, legacy: Files, candidate: Files) -> Evidence:
        self._boot()
        question = Question(file=unit.path, dag_folder=unit.dag_folder or ".", conf=_conf_for(legacy))
        if unit.kind is UnitKind.IGNORE:
            return self._examine_listing(question.model_copy(update={"file": None}))
        self._target.expect(candidate)
        question, before, after, outcome = self._confirmed(question, legacy)
        comparisons = [*outcome.comparisons, *comparing.plugin_failures(before, after, candidate)]
        no_baseline, hide = why_none(before), self._secrets.hide
        checks = [*_yaml_checks(legacy, candidate), *checks_of(comparisons, hide)]
        if self._own_tests and after.dags:
            checks.append(self._own_tests.check(unit.path, candidate, after.dags))
        return Evidence(
            checks=tuple(checks),
            no_baseline=no_baseline and hide(no_baseline),
            coverage=outcome.coverage,
            stand_ins=tuple(
                sorted({*before.faked, *after.faked, *(f"the conf key {key}" for key in question.conf)})
            ),
            departures=(*self._legacy.environment.notes, *self._target.environment.notes),
            legacy_dags=outlines(before),
            target_dags=outlines(after),
        )

    def _examine_listing(self, question: Question) -> Evidence:
        before, after = (side.observe(question, self._secrets) for side in (self._legacy, self._target))
        if before.error:
            return Evidence(no_baseline=why_none(before))
        return Evidence(
            checks=tuple(checks_of(comparing.compare_listings(before, after), self._secrets.hide))
        )

    def _confirmed(
        self, question: Question, files: Files
    ) -> tuple[Question, Observation, Observation, Outcome]:
        remembered = self._baselines.remembered(question, files)
        before = remembered or self._baselines.observe(question, files)
        if not question.triggers and (triggers := self._baselines.triggers_for(question, list(before.dags))):
            return self._confirmed(question.model_copy(update={"triggers": triggers}), files)
        after = self._target.observe(question.for_target(before), self._secrets)
        if follow_up := self._follow_up(question, before, after):
            return self._confirmed(follow_up, files)
        outcome = self._compare(before, after)
        if remembered and _may_be_noise(outcome):
            before = self._baselines.observe(question, files)
            outcome = self._compare(before, after)
        return question, before, after, self._without_noise(question, before, after, outcome)

    def _follow_up(self, question: Question, before: Observation, after: Observation) -> Question | None:
        # Two expressions can agree for weeks and then part.
        if question.horizon < LONG_HORIZON and any(
            dag.schedule.recurs and dag.schedule.recurrence != after.dags[dag_id].schedule.recurrence
            for dag_id, dag in before.dags.items()
            if dag_id in after.dags
        ):
            return question.model_copy(update={"horizon": LONG_HORIZON})
        # A declared package that will not install on the target gets its stand-in on both sides.
        lacking = re.search(r"No module named '(\w+)", after.error or "")
        if lacking and lacking[1] not in question.missing_modules:
            wanted = lacking[1].lower().replace("_", "")
            if any(wanted in re.sub(r"[-_.]", "", name.lower()) for name in self._target.environment.missing):
                return question.model_copy(
                    update={"missing_modules": (*question.missing_modules, lacking[1])}
                )
        return None

    def _without_noise(
        self, question: Question, before: Observation, after: Observation, outcome: Outcome
    ) -> Outcome:
        def discount(again: Observation) -> bool:
            """Whether anything varied."""
            repeated = self._compare(before, again)
            outcome.comparisons = noise.without_noise(outcome.comparisons, repeated.comparisons)
            return bool(repeated.differences)

        # What varies may come out the same by chance, so a DAG that shows any noise is run several times.
        varies = _may_be_noise(outcome) and discount(self._legacy.observe(question, self._secrets))
        for _ in range(FURTHER_REPEATS if varies else 0):
            if _may_be_noise(outcome):
                discount(self._legacy.observe(question, self._secrets))
        # Forks of one process all order their sets alike, so this takes other processes.
        for seed in OTHER_HASH_SEEDS if before.hash_of_text != after.hash_of_text else ():
            if any(map(noise.is_reordering, outcome.differences)):
                settings = self._settings
                with Side(
                    settings, settings.legacy, self._legacy.root, 1, self._say, hash_seed=seed
                ) as other:
                    discount(other.observe(question, self._secrets))
        return outcome

    def _compare(self, before: Observation, after: Observation) -> Outcome:
        return comparing.compare(before, after, self._renames, self._settings.adopt)

    def _boot(self) -> None:
        """Both at once, for each takes seconds."""
        with self._booting:
            if not self._booted:
                self._baselines  # noqa: B018 (a bad export file is reported before the wait)
                pools = [side.pool() for side in (self._legacy, self._target)]
                with (
                    ThreadPoolExecutor() as threads,
                    suppress(SetupError),
                ):  # raised again at the first request
                    list(threads.map(lambda pool: pool.start(), pools))
                self._booted = True

    @cached_property
    def _secrets(self) -> Secrets:
        return Secrets(self._legacy.root, self._settings.layout)

    @cached_property
    def _baselines(self) -> Baselines:
        return Baselines(self._legacy, self._settings, self._secrets, self._cache)


def _may_be_noise(outcome: Outcome) -> bool:
    return any(
        each.place.area is not Area.IMPORT or each.subject == "DAG ids" for each in outcome.differences
    )


def _conf_for(files: Files) -> dict[str, str]:
    """What the code takes from a run's conf with no default, so that manual runs get past it."""
    return {
        key: f"placeholder-conf-{key}" for key in sorted(set(REQUIRED_CONF.findall("".join(files.values()))))
    }


def _yaml_checks(legacy: Files, candidate: Files) -> list[Check]:
    checks = check_yaml(candidate)
    if all(check.verdict is not Verdict.DIFFERS for check in checks):
        return checks
    faults = {
        re.sub(r"\d+", "", str(check)) for check in check_yaml(legacy) if check.verdict is Verdict.DIFFERS
    }
    return [
        check.model_copy(update={"note": f"{check.note}; the legacy file has it too"})
        if re.sub(r"\d+", "", str(check)) in faults
        else check
        for check in checks
    ]
