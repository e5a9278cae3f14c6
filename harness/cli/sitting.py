"""Carries out what a person answers at the sign-off prompt."""

import os
import shlex
import subprocess

from rich.console import Console

from harness.cli.terminal import say, show_unit
from harness.gate import SignOff
from harness.pipeline import decisions
from harness.pipeline.board import Board
from harness.pipeline.crew import Crew
from harness.pipeline.documents import write_document
from harness.pipeline.dossiers import all_dossiers, dossier_of
from harness.pipeline.intake import take_in_edits
from harness.pipeline.overview import Row
from harness.pipeline.unit_run import UnitRun
from harness.records.dossier import Dossier, State

WAITING = frozenset({State.READY, State.NEEDS_HUMAN})


class Sitting:
    def __init__(self, board: Board, crew: Crew) -> None:
        self._board = board
        self._crew = crew
        self._reviewer = decisions.reviewer()
        self._prompt = SignOff(
            Console(markup=False, highlight=False, emoji=False), self._reviewer, all_dossiers(board)
        )

    def decide(self, path: str, position: int, total: int) -> bool:
        """Whether the person wants to go on."""
        while (dossier := self._rechecked(path)).state in WAITING:
            write_document(self._board, dossier)
            answer = self._prompt.ask(dossier, position, total)
            if answer.choice == "edit":
                self._open_editor(path)
            elif answer.choice not in ("approve", "reject") or not dossier.digest:
                return answer.choice != "quit"
            elif self._rechecked(path).digest != dossier.digest:
                say(
                    f"{path} was edited while you read it, so your answer was not recorded. Here it is again."
                )
            else:
                decision = decisions.decision_on(dossier, answer.choice, answer.reason, self._reviewer)
                decisions.record(self._board, path, decision)
                show_unit(Row.of(dossier_of(self._board, path)), prefix="")
        return True

    def _rechecked(self, path: str) -> Dossier:
        board = self._board
        involved = [each for each in (*board.units[path].helpers, path) if board[each].draft]
        take_in_edits(board, involved)
        # A shared file is proved through its users, so an edit of it sends them round again too.
        for each in (*involved, *(user for user in board.users[path] if board[user].draft)):
            if dossier_of(board, each).state is State.PENDING:
                UnitRun(board, self._crew, each).run()
        return dossier_of(board, path)

    def _open_editor(self, path: str) -> None:
        editor = os.environ.get("EDITOR") or os.environ.get("VISUAL") or "vi"
        files = [str(self._board.workspace.migrated / name) for name in self._board[path].candidate.files]
        if not files:
            say(f"There is no candidate to edit. Mend {path} in the project, then run `migrate` again.")
            return
        try:
            subprocess.run([*shlex.split(editor), *files], check=False)
        except (OSError, ValueError) as error:
            say(f"Could not start {editor} ({error}). Set EDITOR, or edit {files[0]} and answer again.")
