"""Runs batches: helpers first, DAGs side by side, results in order."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import groupby

from harness.pipeline import briefs
from harness.pipeline.board import Board
from harness.pipeline.crew import Crew
from harness.pipeline.dossiers import dossier_of
from harness.pipeline.evidence import is_examined
from harness.pipeline.unit_run import UnitRun
from harness.records.dossier import Cause, State
from harness.records.errors import ModelError, ModelUnavailableError, SetupError
from harness.records.findings import Finding
from harness.records.progress import Audit, Progress


class BatchRun:
    def __init__(self, board: Board, crew: Crew, jobs: int = 1, keep_going: bool = False) -> None:
        self._board = board
        self._crew = crew
        self._jobs = jobs
        self._keep_going = keep_going
        self._prepared: set[str] = set()
        self.halted_by: str | None = None

    def run(self, paths: Iterable[str]) -> Generator[str, None, None]:
        """Yield each unit when it is finished. With one job, nothing runs until the next is asked for."""
        paths = sorted(paths, key=self._board.place)
        # The Manager agent is told of earlier batches, so with it they have to be complete.
        by_batch = self._crew.agents or self._jobs == 1
        for _, grouped in groupby(paths, key=lambda path: self._board.batches[path] if by_batch else 0):
            wave = list(grouped)
            self._prepare_helpers(wave)
            yield from self._side_by_side([path for path in wave if is_examined(self._board, path)])
            if self.halted_by:
                return
            for path in wave:
                if not is_examined(self._board, path):
                    self._run_unit(path)
                    yield path
            self._review_batch(wave)

    def _run_unit(self, path: str) -> None:
        UnitRun(self._board, self._crew, path).run()

    def _prepare_helpers(self, wave: list[str]) -> None:
        units = self._board.units
        helpers = dict.fromkeys(helper for path in wave for helper in units[path].helpers)
        due = [helper for helper in helpers if helper not in self._prepared]
        self._prepared.update(due)
        for helper in due:
            self._run_unit(helper)
        # In an import cycle, a helper's audits go stale when the next one is migrated.
        for helper in due:
            if any(helper in units[other].helpers for other in units[helper].helpers):
                self._run_unit(helper)

    def _side_by_side(self, paths: list[str]) -> Iterator[str]:
        waiting = deque(paths)
        running: deque[tuple[str, Progress, Future[None]]] = deque()
        # Several for each job, so that one slow DAG does not idle the others.
        window = 1 if self._jobs == 1 else self._jobs * 8
        pool = ThreadPoolExecutor(self._jobs)
        try:
            while (waiting or running) and not self.halted_by:
                while waiting and len(running) < window:
                    path = waiting.popleft()
                    running.append((path, self._board[path], pool.submit(self._run_unit, path)))
                path, _, result = running.popleft()
                result.result()
                yield path
                if self._halts(path):
                    self.halted_by = path
        finally:
            pool.shutdown(wait=bool(self.halted_by), cancel_futures=True)
        for path, before, _ in running:
            self._put_back(path, before)

    def _halts(self, path: str) -> bool:
        triage = self._board[path].triage
        if self._keep_going or not triage or triage.outcome != "halted":
            return False
        return dossier_of(self._board, path).state is State.NEEDS_HUMAN

    def _put_back(self, path: str, before: Progress) -> None:
        """A stopped batch ends at the same place however many jobs had run ahead."""
        progress = self._board[path]
        if progress.draft and not before.draft and not progress.hand_edits:
            self._board.mirror.withdraw(progress)
            self._board.replace(progress.restarted())

    def _review_batch(self, paths: list[str]) -> None:
        board, agents = self._board, self._crew.agents
        subjects = {path: joined.subject for path in paths if (joined := board[path].join)}
        reviewed = {path: audit.subject for path in paths if (audit := board[path].batch_review)}
        if not agents or not board.pipeline.runs("batch review") or subjects.items() <= reviewed.items():
            return
        told = {path: briefs.for_manager(board, path, with_ledger=True) for path in subjects}
        try:
            raised = agents.review_batch(list(told.values()))
            for path, brief in told.items():
                findings: list[Finding] = [each for each in raised if each.path in brief.candidate.files]
                if board.pipeline.runs("skeptic"):
                    findings = agents.challenge(brief, findings)
                audit = Audit(subject=subjects[path], findings=tuple(findings))
                board.write(path, "batch review", {"batch_review": audit})
        except (ModelError, ModelUnavailableError) as error:
            fault = Cause(layer="model", root="the review of the batch is missing", detail=str(error))
            for path in subjects:
                board.write(path, "runner", {"fault": fault})
            if isinstance(error, ModelUnavailableError):
                raise


def units_of(board: Board, batch: int | None) -> list[str]:
    """The units of one batch, or all."""
    paths = [path for path in board.units if batch in (None, board.batches[path])]
    if not paths:
        last = max(board.batches[path] for path in board.units)
        raise SetupError(
            f"There is no batch {batch}. The batches are 1 to {last}; `dag-harness plan` lists them."
        )
    return paths
