"""Holds the target against one legacy Airflow, and makes sure of each difference."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from harness.qa import noise
from harness.qa.baselines import Baseline, Baselines
from harness.qa.compare.files import FileComparison
from harness.qa.isolated_airflow import IsolatedAirflow
from harness.qa.observation import Observation
from harness.qa.question import Question
from harness.qa.secrecy import RuntimeValues
from harness.records.base import Files
from harness.records.evidence import Area

FURTHER_REPEATS = 4
OTHER_HASH_SEEDS = (1, 2, 3, 4)
LONG_HORIZON = 1000
MISSING_MODULE = re.compile(r"No module named '(\w+)")


class Result(NamedTuple):
    before: Observation
    after: Observation
    outcome: FileComparison


class ComparisonRun:
    def __init__(
        self,
        legacy: IsolatedAirflow,
        target: IsolatedAirflow,
        values: RuntimeValues,
        cache: Path | None,
        compare: Callable[[Observation, Observation], FileComparison],
    ) -> None:
        self.legacy = legacy
        self.baselines = Baselines(legacy, values, cache)
        self._target, self._values, self._compare = target, values, compare

    def run(self, question: Question, files: Files, baseline: Baseline) -> Result:
        before = baseline.observation
        if not question.triggers:
            triggers = self.baselines.triggers_for(question, list(before.dags))
            if triggers:
                return self._again(question.model_copy(update={"triggers": triggers}), files)
        after = self._target.observe(question.for_target(before), self._values)
        if follow_up := self._follow_up(question, before, after):
            return self._again(follow_up, files)
        outcome = self._compare(before, after)
        if baseline.is_cached and _may_be_noise(outcome):
            before = self.baselines.observe(question, files)
            outcome = self._compare(before, after)
        result = Result(before, after, outcome)
        self._take_out_noise(question, result)
        return result

    def _again(self, question: Question, files: Files) -> Result:
        return self.run(question, files, self.baselines.of(question, files))

    def _follow_up(self, question: Question, before: Observation, after: Observation) -> Question | None:
        # Two expressions can agree for weeks and then part.
        if question.horizon < LONG_HORIZON and _has_rewritten_schedule(before, after):
            return question.model_copy(update={"horizon": LONG_HORIZON})
        # A declared package that will not install on the target gets its stand-in on both sides.
        module = self._module_that_would_not_install(after)
        if module and module not in question.missing_modules:
            return question.model_copy(update={"missing_modules": (*question.missing_modules, module)})
        return None

    def _module_that_would_not_install(self, after: Observation) -> str | None:
        missing = MISSING_MODULE.search(after.error or "")
        if missing is None:
            return None
        module, packages = missing[1], self._target.environment.missing
        is_declared = any(_letters(module) in _letters(package) for package in packages)
        return module if is_declared else None

    def _take_out_noise(self, question: Question, result: Result) -> None:
        if _may_be_noise(result.outcome):
            self._take_out_what_varies(question, result)
        if result.before.hash_of_text != result.after.hash_of_text:
            self._take_out_set_order(question, result)

    def _take_out_what_varies(self, question: Question, result: Result) -> None:
        varies = self._repeat_on(self.legacy, question, result)
        if not varies:
            return
        # What varies may come out the same by chance, so a DAG that shows any noise is run several times.
        for _ in range(FURTHER_REPEATS):
            if _may_be_noise(result.outcome):
                self._repeat_on(self.legacy, question, result)

    def _take_out_set_order(self, question: Question, result: Result) -> None:
        """Forks of one process all order their sets alike, so this takes other processes."""
        for seed in OTHER_HASH_SEEDS:
            if any(map(noise.is_reordering, result.outcome.differences)):
                with self.legacy.with_hash_seed(seed) as other:
                    self._repeat_on(other, question, result)

    def _repeat_on(self, airflow: IsolatedAirflow, question: Question, result: Result) -> bool:
        """Observes the legacy file again, takes what varied out of the result, and says if anything did."""
        repeated = self._compare(result.before, airflow.observe(question, self._values))
        result.outcome.comparisons = noise.without_noise(result.outcome.comparisons, repeated.comparisons)
        return bool(repeated.differences)


def _has_rewritten_schedule(before: Observation, after: Observation) -> bool:
    for dag_id in before.dags.keys() & after.dags.keys():
        legacy, target = before.dags[dag_id].schedule, after.dags[dag_id].schedule
        if legacy.recurs and legacy.recurrence != target.recurrence:
            return True
    return False


def _may_be_noise(outcome: FileComparison) -> bool:
    """Whether any difference is other than a failure to load."""
    return any(
        each.place.area is not Area.IMPORT or each.subject == "DAG ids" for each in outcome.differences
    )


def _letters(name: str) -> str:
    return re.sub(r"[-_.]", "", name.lower())
