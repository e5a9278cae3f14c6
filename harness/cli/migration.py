"""A `migrate` run as the terminal sees it."""

from collections import Counter
from contextlib import closing

from harness.cli.sitting import WAITING, Sitting
from harness.cli.terminal import count, say, shortened, show, show_root_causes, show_tally, show_unit
from harness.pipeline.batch_run import BatchRun, units_of
from harness.pipeline.board import Board
from harness.pipeline.crew import Crew, hire
from harness.pipeline.documents import write_reports
from harness.pipeline.dossiers import dossier_of
from harness.pipeline.intake import open_board
from harness.pipeline.workspace import Workspace
from harness.records.dossier import Dossier, State
from harness.records.settings import Engine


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
    chosen = set(paths)
    # A later batch can reopen an earlier DAG, which the person has to hear of now.
    reopened = [dossier for dossier in dossiers if dossier.unit.path not in chosen and _is_reopened(dossier)]
    return _summarise(board, [dossier for dossier in dossiers if dossier.unit.path in chosen], reopened, run)


def _follow(board: Board, crew: Crew, run: BatchRun, paths: list[str], interactive: bool) -> None:
    sizes, seen = Counter(board.batches[path] for path in paths), Counter[int]()
    sitting = Sitting(board, crew) if interactive else None
    with closing(run.run(paths)) as finished:
        for path in finished:
            dossier = dossier_of(board, path)
            seen[dossier.batch] += 1
            position, size = seen[dossier.batch], sizes[dossier.batch]
            if position == 1:
                show(f"Batch {dossier.batch}: {count(size, 'unit')}, {crew.engine} engine", "bold")
            if not sitting or dossier.state not in WAITING:
                show_unit(dossier)
            elif not sitting.decide(path, position, size):
                return


def _is_reopened(dossier: Dossier) -> bool:
    across_batches = any(finding.raised_by == "ledger" for finding in dossier.findings)
    return across_batches and dossier.state is State.NEEDS_HUMAN


def _summarise(board: Board, dossiers: list[Dossier], reopened: list[Dossier], run: BatchRun) -> int:
    if reopened:
        show("\nReopened in other batches", "bold")
        for dossier in reopened:
            show_unit(dossier)
    show()
    show_tally(dossier.state for dossier in dossiers)
    show_root_causes(dossiers)
    batches, states = {dossier.batch for dossier in dossiers}, {dossier.state for dossier in dossiers}
    folder = board.workspace.batch_folder(min(batches)) if len(batches) == 1 else board.workspace.reports
    show(f"\nReview documents: {shortened(folder)}/")
    if run.halted_by:
        show(
            f"The batch stopped for a person at {run.halted_by}. --keep-going parks it and goes on.", "yellow"
        )
    if states & WAITING:
        show("To sign off, run `dag-harness review`, or `dag-harness approve PATH...`.")
    return 1 if reopened or states & {State.NEEDS_HUMAN, State.REJECTED} else 0
