"""Compares a file again with another value of a setting that its import has a branch for."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from harness.probe.world.choices import in_words
from harness.qa.compare.comparison import Comparison
from harness.qa.comparison_run import ComparisonRun, Result
from harness.qa.observation import Measured, Observation
from harness.qa.question import Question
from harness.records.base import Files

MOST_SWITCHES = 2
"""For a file. Each costs as much as the file's own comparison."""


def switched_results(
    run: ComparisonRun, question: Question, files: Files, usual: Result
) -> dict[str, Result]:
    """By what is otherwise in each."""
    results = {}
    switches = () if usual.after.error else usual.before.choices.at_import[:MOST_SWITCHES]
    for name, value in switches:
        switched = question.model_copy(update={"switched": {name: value}})
        baseline = run.baselines.of(switched, files)
        if baseline.observation.dags:
            results[f"second pass where {in_words(switched.switched)}"] = run.run(switched, files, baseline)
    return results


def differences(usual: Result, switched: dict[str, Result]) -> Iterator[Comparison]:
    """Only those that the usual comparison has not shown."""
    known = {(each.place._replace(run=None), each.subject) for each in usual.outcome.differences}
    for words, result in switched.items():
        for each in result.outcome.differences:
            if (each.place._replace(run=None), each.subject) not in known:
                label = ", ".join(filter(None, (each.place.run, words)))
                yield replace(each, place=each.place._replace(run=label))


def with_lines_of(usual: Observation, others: Iterable[Observation]) -> Observation:
    """A line that ran in any pass has run."""
    ran, read, templates = dict(usual.measured.ran), usual.measured.read, usual.measured.templates
    for other in others:
        for path, regions in other.measured.ran.items():
            ran[path] = (*ran.get(path, ()), *regions)
        read += other.measured.read
        templates += other.measured.templates
    return usual.model_copy(update={"measured": Measured(ran=ran, read=read, templates=templates)})
