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


class Result(NamedTuple):
    before: Observation
    after: Observation
    outcome: FileComparison


class ComparisonRun:
    def __init__(
        self,
        legacy: IsolatedAirflow,
        target: IsolatedAirflow,
        secrets: RuntimeValues,
        cache: Path | None,
        compare: Callable[[Observation, Observation], FileComparison],
    ) -> None:
        self.legacy = legacy
        self.baselines = Baselines(legacy, secrets, cache)
        self._target, self._secrets, self._compare = target, secrets, compare

    def run(self, question: Question, files: Files, baseline: Baseline) -> Result:
        before = baseline.observation
        if not question.triggers and (triggers := self.baselines.triggers_for(question, list(before.dags))):
            return self._again(question.model_copy(update={"triggers": triggers}), files)
        after = self._target.observe(question.for_target(before), self._secrets)
        if follow_up := self._follow_up(question, before, after):
            return self._again(follow_up, files)
        outcome = self._compare(before, after)
        if baseline.remembered and _may_be_noise(outcome):
            before = self.baselines.observe(question, files)
            outcome = self._compare(before, after)
        result = Result(before, after, outcome)
        self._take_out_noise(question, result)
        return result

    def _again(self, question: Question, files: Files) -> Result:
        return self.run(question, files, self.baselines.of(question, files))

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
            declared = map(_letters, self._target.environment.missing)
            if any(_letters(lacking[1]) in package for package in declared):
                modules = (*question.missing_modules, lacking[1])
                return question.model_copy(update={"missing_modules": modules})
        return None

    def _take_out_noise(self, question: Question, result: Result) -> None:
        outcome = result.outcome

        def repeat_on(airflow: IsolatedAirflow) -> bool:
            """Whether anything varied."""
            repeated = self._compare(result.before, airflow.observe(question, self._secrets))
            outcome.comparisons = noise.without_noise(outcome.comparisons, repeated.comparisons)
            return bool(repeated.differences)

        # What varies may come out the same by chance, so a DAG that shows any noise is run several times.
        varies = _may_be_noise(outcome) and repeat_on(self.legacy)
        for _ in range(FURTHER_REPEATS if varies else 0):
            if _may_be_noise(outcome):
                repeat_on(self.legacy)
        # Forks of one process all order their sets alike, so this takes other processes.
        for seed in OTHER_HASH_SEEDS if result.before.hash_of_text != result.after.hash_of_text else ():
            if any(map(noise.is_reordering, outcome.differences)):
                with self.legacy.with_hash_seed(seed) as other:
                    repeat_on(other)


def _may_be_noise(outcome: FileComparison) -> bool:
    return any(
        each.place.area is not Area.IMPORT or each.subject == "DAG ids" for each in outcome.differences
    )


def _letters(name: str) -> str:
    return re.sub(r"[-_.]", "", name.lower())
