"""A `migrate` run as the terminal sees it."""

from collections import Counter
from contextlib import closing

from harness.cli.outcome import show_outcome
from harness.cli.sitting import WAITING, Sitting
from harness.cli.terminal import say, show, show_unit
from harness.pipeline.batch_run import BatchRun, units_of
from harness.pipeline.board import Board
from harness.pipeline.crew import Crew, hire
from harness.pipeline.documents import write_reports
from harness.pipeline.dossiers import dossier_of
from harness.pipeline.intake import open_board
from harness.pipeline.overview import Row
from harness.pipeline.workspace import Workspace
from harness.records.settings import Engine
from harness.reporting.plain import count


def run_migration(
    workspace: Workspace, batch: int | None, engine: Engine, jobs: int, keep_going: bool, interactive: bool
) -> int:
    """Returns the exit code."""
    with open_board(workspace, say) as board:
        paths = units_of(board, batch)
        try:
            with hire(board, engine, jobs) as crew:
                run = BatchRun(board, crew, 1 if interactive else jobs, keep_going)
                _follow(board, crew, run, paths, interactive)
        except KeyboardInterrupt:
            say("\nInterrupted. Finished work is saved; run the same command to go on.")
            raise
        finally:
            dossiers = write_reports(board)
    return show_outcome([Row.of(dossier) for dossier in dossiers], batch, run.halted_by)


def _follow(board: Board, crew: Crew, run: BatchRun, paths: list[str], interactive: bool) -> None:
    sizes, seen = Counter(board.batches[path] for path in paths), Counter[int]()
    sitting = Sitting(board, crew) if interactive else None
    shown = None
    with closing(run.run(paths)) as finished:
        for path in finished:
            dossier = dossier_of(board, path)
            seen[dossier.batch] += 1
            position, size = seen[dossier.batch], sizes[dossier.batch]
            if dossier.batch != shown:
                shown = dossier.batch
                about = f"{count(size, 'unit')}, {crew.engine} engine" if position == 1 else "shared files"
                show(f"Batch {dossier.batch}: {about}", "bold")
            if not sitting or dossier.state not in WAITING:
                show_unit(Row.of(dossier))
            elif not sitting.decide(path, position, size):
                return
