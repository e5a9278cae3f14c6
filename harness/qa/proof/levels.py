"""Derives a unit's proof level from evidence: its own, and that of the other DAGs that use its helpers."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator

from harness.records.evidence import Area, Check, Evidence, Verdict
from harness.records.proof import (
    DemandedProof,
    FileLines,
    LineCount,
    LineProof,
    ProofLevel,
    StaticFault,
    packed,
    places,
    unpacked,
)

OtherRuns = Callable[[str], Iterable[FileLines]]
"""For a helper's file: what the DAGs that passed QA did with it."""


def proof_of_dag(evidence: Evidence, others: OtherRuns) -> LineProof:
    if not evidence.lines:
        return LineProof()
    files = {}
    for path, lines in evidence.lines.items():
        if lines.is_shared:
            lines = _best_of(_within_reach(lines), others(path))
        files[path] = lines
    return _proof(files, files.keys() - evidence.shared_files)


def proof_of_helper(paths: Collection[str], users: Collection[Evidence]) -> LineProof:
    """`users` have passed QA. While one of them was not measured, the union is not known."""
    if not users or not all(evidence.lines for evidence in users):
        return LineProof()
    files = {}
    for path in paths:
        if runs := runs_of(path, users):
            ran = {line for run in runs for line in unpacked(run.task_code_ran)}
            legacy_ran = {line for run in runs for line in unpacked(run.legacy_task_code_ran)}
            update = {"task_code_ran": packed(ran), "legacy_task_code_ran": packed(legacy_ran)}
            files[path] = _best_of(runs[0], runs[1:]).model_copy(update=update)
    return _proof(files, paths)


def runs_of(path: str, users: Iterable[Evidence]) -> list[FileLines]:
    return [evidence.lines[path] for evidence in users if path in evidence.lines]


def faults_of_helper(path: str, users: Iterable[Evidence]) -> list[Check]:
    """Those in its functions that no DAG which uses it can reach."""
    runs = runs_of(path, users)
    faults = dict.fromkeys(fault for run in runs for fault in run.faults_out_of_reach)
    ran = {line for run in runs for line in unpacked(run.task_code_ran)}
    return [as_check(path, fault) for fault in faults if not unpacked(fault.lines) <= ran]


def shortfall(proof: LineProof, demanded: DemandedProof) -> Iterator[tuple[str, str]]:
    """Why the level is not enough, in short and in full."""
    if proof.unchecked:
        yield (
            "changed lines are unchecked",
            f"These changed lines did not run, and no static check covers them: {places(proof.unchecked)}",
        )
    if proof.static and demanded == "ran":
        yield (
            "changed lines did not run",
            f"`proof: ran` is demanded, but these lines were only checked statically: {places(proof.static)}",
        )


def as_check(path: str, fault: StaticFault) -> Check:
    return Check(
        area=Area.EXECUTION,
        subject=f"static check of {path}",
        verdict=Verdict.DIFFERS,
        expected="no error",
        actual=fault.problem,
        note=f"at {path}:{fault.lines}, in code that did not run",
    )


def lines_at_fault(path: str, differences: Iterable[Check]) -> set[int]:
    """The lines of the file at which the target fails."""
    place = re.compile(rf"\bat {re.escape(path)}:(\d+)")
    return {int(line) for check in differences for line in place.findall(f"{check.actual} {check.note}")}


def _within_reach(lines: FileLines) -> FileLines:
    beyond = unpacked(lines.out_of_reach)
    static, unchecked = unpacked(lines.static) - beyond, unpacked(lines.unchecked) - beyond
    return lines.model_copy(update={"static": packed(static), "unchecked": packed(unchecked)})


def _best_of(lines: FileLines, others: Iterable[FileLines]) -> FileLines:
    ran, static, unchecked = map(unpacked, (lines.ran, lines.static, lines.unchecked))
    for other in others if static or unchecked else ():
        ran |= unpacked(other.ran)
        static = (static | unchecked & unpacked(other.static)) - ran
        unchecked -= ran | static
        if not static and not unchecked:
            break
    return lines.model_copy(
        update={"ran": packed(ran), "static": packed(static), "unchecked": packed(unchecked)}
    )


def _proof(files: dict[str, FileLines], own: Collection[str]) -> LineProof:
    static = {path: lines.static for path, lines in files.items() if lines.static}
    unchecked = {path: lines.unchecked for path, lines in files.items() if lines.unchecked}
    level = ProofLevel.STATIC if static else ProofLevel.RAN
    counted = [lines for path, lines in files.items() if path in own]

    def count(*fields: str) -> int:
        return sum(len(unpacked(getattr(lines, field))) for lines in counted for field in fields)

    return LineProof(
        level=ProofLevel.UNCHECKED if unchecked else level,
        static=static,
        unchecked=unchecked,
        changed_lines=LineCount(total=count("ran", "static", "unchecked"), ran=count("ran")),
        task_lines=LineCount(total=count("task_code"), ran=count("task_code_ran")),
        legacy_task_lines=LineCount(total=count("legacy_task_code"), ran=count("legacy_task_code_ran")),
    )
