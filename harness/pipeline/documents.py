"""Keeps `reports/` in step with the records."""

from collections.abc import Iterable
from itertools import groupby

from harness.pipeline import disk
from harness.pipeline.board import Board
from harness.pipeline.dossiers import all_dossiers
from harness.pipeline.overview_keeping import keep_overview
from harness.records.dossier import Dossier, State
from harness.reporting.batch_index import render_index
from harness.reporting.document import render_document


def write_document(board: Board, dossier: Dossier) -> None:
    document = board.workspace.document(dossier.batch, dossier.unit.path)
    if dossier.state is State.PENDING and not dossier.candidate.files:
        document.unlink(missing_ok=True)
    else:
        disk.write_text(document, render_document(dossier))


def write_reports(board: Board) -> list[Dossier]:
    """All of them, because a later batch can reopen an earlier one."""
    dossiers = all_dossiers(board)
    for batch, members in groupby(dossiers, key=lambda dossier: dossier.batch):
        _write_batch(board, batch, members)
    keep_overview(board, dossiers, documented=True)
    return dossiers


def _write_batch(board: Board, batch: int, members: Iterable[Dossier]) -> None:
    dossiers, folder = list(members), board.workspace.batch_folder(batch)
    for dossier in dossiers:
        write_document(board, dossier)
    if folder.is_dir():
        disk.write_text(folder / "README.md", render_index(batch, dossiers))
