"""Reruns every proof on the files as they stand, with no model and no cached observation."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from harness.pipeline import briefs
from harness.pipeline.board import Board
from harness.pipeline.crew import hire
from harness.pipeline.evidence import is_examined, prove, with_acceptances
from harness.qa.trees import with_duplicate_ids
from harness.records.evidence import Evidence


@dataclass(frozen=True)
class Verification:
    path: str
    proven: int
    claims: int
    failures: tuple[str, ...]


def verify(board: Board, jobs: int) -> list[Verification]:
    paths = [
        path
        for path in sorted(board.units, key=board.place)
        if is_examined(board, path) and board[path].draft
    ]
    with hire(board, "rules", jobs, cached=False) as crew, ThreadPoolExecutor(jobs) as pool:
        seen = pool.map(lambda path: crew.examine(*briefs.for_qa(board, path)), paths)
        fresh = dict(zip(paths, seen, strict=True))
    fresh = with_duplicate_ids(fresh, (board.units[path] for path in paths))
    return [_judge(board, path, with_acceptances(fresh[path], board[path].waivers)) for path in paths]


def _judge(board: Board, path: str, evidence: Evidence) -> Verification:
    progress = board[path]
    recorded = progress.examination.evidence.checks if progress.examination else ()
    claims = progress.candidate.review.claims
    proven = [claim for claim in claims if prove(claim, evidence.checks).standing == "proven"]
    lapsed = [
        claim for claim in claims if claim not in proven and prove(claim, recorded).standing == "proven"
    ]
    failures = (
        *filter(None, [board.unreadable.get(path)]),
        *([f"no baseline: {evidence.no_baseline}"] if evidence.no_baseline else []),
        *map(str, evidence.differences),
        *(f"no longer proven: {claim.text}" for claim in lapsed),
    )
    return Verification(path, len(proven), len(claims), failures)
