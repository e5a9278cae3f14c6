"""Compares a file again with another value of a setting that its import has a branch for."""

from collections.abc import Iterator
from dataclasses import replace

from harness.probe.world.choices import in_words
from harness.qa.compare.comparison import Comparison
from harness.qa.comparison_run import ComparisonRun, Result
from harness.qa.question import Question
from harness.records.base import Files

MOST_SWITCHES = 2
"""For a file. Each costs as much as the file's own comparison."""


def differences(run: ComparisonRun, question: Question, files: Files, usual: Result) -> Iterator[Comparison]:
    """Only those that the usual comparison has not shown."""
    if usual.after.error:
        return
    known = {(each.place._replace(run=None), each.subject) for each in usual.outcome.differences}
    for name, value in usual.before.choices.at_import[:MOST_SWITCHES]:
        switched = question.model_copy(update={"switched": {name: value}})
        baseline = run.baselines.of(switched, files)
        if not baseline.observation.dags:
            continue
        words = f"second pass where {in_words(switched.switched)}"
        for each in run.run(switched, files, baseline).outcome.differences:
            if (each.place._replace(run=None), each.subject) not in known:
                label = ", ".join(filter(None, (each.place.run, words)))
                yield replace(each, place=each.place._replace(run=label))
