"""Gives placeholders to settings that code looked ready to do without, if tasks fail without them."""

from harness.qa.baselines import Baseline, Baselines
from harness.qa.observation import Observation
from harness.qa.question import Question
from harness.records.base import Files


def supplied(
    baselines: Baselines, question: Question, files: Files, usual: Baseline
) -> tuple[Question, Baseline]:
    """Kept only if fewer tasks fail on the legacy Airflow."""
    legacy = usual.observation
    if not legacy.withheld_placeholders or not _failures(legacy):
        return question, usual
    forced = (*legacy.forced_placeholders, *legacy.withheld_placeholders)
    generous = question.model_copy(update={"forced_placeholders": forced})
    other = baselines.of(generous, files)
    has_the_same_tasks = _tasks(other.observation) == _tasks(legacy)
    if has_the_same_tasks and _failures(other.observation) < _failures(legacy):
        return generous, other
    return question, usual


def _tasks(observation: Observation) -> dict[str, set[str]]:
    return {dag_id: set(dag.tasks) for dag_id, dag in observation.dags.items()}


def _failures(observation: Observation) -> int:
    runs = [run for dag in observation.dags.values() for run in dag.runs]
    return sum(task.state == "failed" for run in runs for task in run.tasks)
