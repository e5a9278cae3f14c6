"""Cuts from the board what each role may see, and nothing else."""

from harness.pipeline.board import Board
from harness.records.base import Files
from harness.records.briefs import BugFixBrief, DeveloperBrief, ManagerBrief
from harness.records.evidence import Evidence
from harness.records.units import Unit


def for_developer(board: Board, path: str) -> DeveloperBrief:
    return DeveloperBrief(
        mandate=board.mandate,
        unit=board.units[path],
        legacy=board.legacy(path),
        helpers=board.helpers(path),
        rejections=board[path].rejections,
    )


def for_manager(board: Board, path: str, with_ledger: bool = False) -> ManagerBrief:
    with board.lock:
        patterns = board.ledger.summary(board.batches[path]) if with_ledger else ()
    return ManagerBrief(
        mandate=board.mandate,
        unit=board.units[path],
        legacy=board.legacy(path),
        candidate=board[path].candidate,
        helpers=board.helpers(path),
        patterns=patterns,
    )


def for_qa(board: Board, path: str) -> tuple[Unit, Files, Files]:
    legacy = board.legacy(path) | board.legacy_helpers(path)
    return board.units[path], legacy, board[path].candidate.files | board.helpers(path)


def for_bug_fix(board: Board, path: str, evidence: Evidence) -> BugFixBrief:
    candidate = board[path].candidate
    return BugFixBrief(
        target_version=board.mandate.target_version,
        files=candidate.files,
        failures=evidence.differences,
        # Rule names, not summaries: a summary may quote the legacy source.
        already_done=tuple(
            dict.fromkeys(
                f"{change.author}: {change.rule} in {change.path}" for change in candidate.review.changes
            )
        ),
    )
