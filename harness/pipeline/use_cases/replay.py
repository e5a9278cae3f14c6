"""Runs a migration again from its record, and finds where the two runs part."""

import difflib
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

import yaml
from pydantic_core import to_jsonable_python

from harness.pipeline.running.agents import Agents
from harness.pipeline.running.batch_run import BatchRun
from harness.pipeline.running.roles import start_roles
from harness.pipeline.state.migration import MigrationState
from harness.pipeline.state.opening import open_migration
from harness.pipeline.storage.store import Store
from harness.pipeline.storage.workspace import Workspace
from harness.records.base import digest
from harness.records.edits import lines_of
from harness.records.errors import SetupError
from harness.records.progress import Progress
from harness.records.review import Candidate


class Divergence(NamedTuple):
    step: str
    difference: list[str]


class Replayed(NamedTuple):
    path: str
    steps: int
    """That came out the same."""
    divergence: Divergence | None


def replay(workspace: Workspace, jobs: int, say: Callable[[str], None]) -> list[Replayed]:
    """Fixers, audits and QA really run, on the legacy files as they were. The workspace is only read."""
    with workspace.locked(), tempfile.TemporaryDirectory(dir=workspace.cache, prefix="replay-") as scratch:
        store = Store(workspace.state)
        recorded = {path: progress for path, progress in store.load_all().items() if progress.draft}
        if not recorded:
            raise SetupError("Nothing is migrated yet, so there is no run to replay.")
        second = _scratch_workspace(workspace, Path(scratch))
        Store(second.state).save_batches(store.batches())
        for progress in recorded.values():
            Store(second.state).save(_what_people_did(progress))
        with open_migration(second, say) as migration:
            paths = sorted(recorded.keys() & migration.units.keys(), key=migration.place)
            _rerun(migration, [recorded[path] for path in paths], workspace, jobs)
            gone = sorted(recorded.keys() - set(paths))
            return [_compare(recorded[path], migration[path]) for path in (*paths, *gone)]


def _scratch_workspace(workspace: Workspace, root: Path) -> Workspace:
    own_skill = workspace.root / workspace.settings.skill
    moved = {
        "project": str(workspace.baseline if workspace.baseline.is_dir() else workspace.project),
        "skill": str(own_skill) if own_skill.is_dir() else workspace.settings.skill,
    }
    return Workspace(root, workspace.settings.model_copy(update=moved))


def _what_people_did(progress: Progress) -> Progress:
    """People cannot be replayed, so their part is carried over: with a hand edit, all that led up to it."""
    rejections = [decision for decision in progress.decisions if decision.choice == "reject"]
    heeded = tuple(rejections[: progress.revisions[-1].rejections])
    if not progress.reworks:  # An approval may be why the Developer agent was never asked.
        heeded += tuple(decision for decision in progress.decisions[-1:] if decision.choice == "approve")
    carried = {"origin", "draft", "route", "reworks", "fixes", "patches", "hand_edits"}
    work = {name: getattr(progress, name) for name in carried if progress.hand_edits}
    return Progress(path=progress.path, decisions=heeded, waivers=progress.waivers, **work)


def _rerun(migration: MigrationState, recorded: list[Progress], workspace: Workspace, jobs: int) -> None:
    agents = Agents(migration, replaying=workspace)
    with start_roles(migration, "rules", jobs, cached=False) as roles:
        for with_agents, stretch in groupby(recorded, key=_had_agents):
            run = BatchRun(
                migration, replace(roles, agents=agents) if with_agents else roles, jobs, keep_going=True
            )
            list(run.run(progress.path for progress in stretch))


def _had_agents(progress: Progress) -> bool:
    return bool(progress.reworks or progress.patches or not progress.join or progress.join.engine == "claude")


def _compare(recorded: Progress, replayed: Progress) -> Replayed:
    expected, actual = dict(_steps(recorded)), dict(_steps(replayed))
    for number, (step, result) in enumerate(expected.items()):
        if step not in actual:
            reasons = [replayed.fault.detail] if replayed.fault else []
            reasons += replayed.join.missing.values() if replayed.join else []
            return Replayed(
                recorded.path, number, Divergence(step, ["The replay did not get here.", *reasons])
            )
        if result != actual[step]:
            lines = difflib.unified_diff(_shown(result), _shown(actual[step]), "recorded", "replayed", n=1)
            return Replayed(recorded.path, number, Divergence(step, [line.rstrip("\n") for line in lines]))
    return Replayed(recorded.path, len(expected), None)


def _steps(progress: Progress) -> Iterator[tuple[str, object]]:
    """What led to the candidate that stands, in order. An attempt that a person rejected is no part of it."""
    if not progress.draft:
        return
    yield "fixers", progress.draft.candidate
    if progress.route:
        yield "route", progress.route
    start = (progress.draft, *progress.reworks)[-1]
    if progress.reworks:
        yield "developer", start.candidate
    failures = {run.candidate: run.failures for run in progress.triage.runs} if progress.triage else {}
    lineage = progress.revisions[start.number :]
    for number, (failed, repair) in enumerate(pairwise(lineage), 1):
        if not progress.hand_edits and (seen := failures.get(digest(failed.candidate.files))):
            yield f"QA run {number}", seen
        yield f"repair {number}", repair.candidate
    subject = progress.join.subject if progress.join else None
    audits = {f"{name} audit": audit for name, audit in progress.audits.items()}
    for step, audit in (*audits.items(), ("skeptic", progress.challenge)):
        if audit and audit.subject == subject:
            yield step, audit.findings
    if progress.examination:
        yield "last QA run", progress.examination.evidence
    if progress.batch_review and progress.batch_review.subject == subject:
        yield "batch review", progress.batch_review.findings


def _shown(result: object) -> list[str]:
    if isinstance(result, Candidate):
        code = [line for path, text in result.files.items() for line in (f"{path}\n", *lines_of(text))]
        return code + _shown(result.review)
    return lines_of(yaml.safe_dump(to_jsonable_python(result), sort_keys=False, allow_unicode=True))
