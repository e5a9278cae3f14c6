"""Carries out what a person answers at the sign-off prompt."""

import os
import shlex
import subprocess

from rich.console import Console

from harness.cli.terminal import say, show_unit
from harness.gate import SignOff
from harness.pipeline.running.roles import Roles
from harness.pipeline.running.unit_run import UnitRun
from harness.pipeline.state.migration import MigrationState
from harness.pipeline.state.opening import refresh
from harness.pipeline.state.statuses import all_statuses, status_of
from harness.pipeline.storage.overview import Row
from harness.pipeline.use_cases import decisions
from harness.pipeline.use_cases.documents import write_document
from harness.records.status import State, UnitStatus

WAITING = frozenset({State.READY, State.NEEDS_HUMAN})


class SignOffSession:
    def __init__(self, migration: MigrationState, roles: Roles) -> None:
        self._migration = migration
        self._roles = roles
        self._reviewer = decisions.reviewer()
        self._prompt = SignOff(
            Console(markup=False, highlight=False, emoji=False), self._reviewer, all_statuses(migration)
        )

    def decide(self, path: str, position: int, total: int) -> bool:
        """Whether the person wants to go on."""
        while (status := self._rechecked(path)).state in WAITING:
            write_document(self._migration, status)
            answer = self._prompt.ask(status, position, total)
            if answer.choice == "edit":
                self._open_editor(path)
            elif answer.choice not in ("approve", "reject") or not status.digest:
                return answer.choice != "quit"
            elif self._rechecked(path).digest != status.digest:
                say(
                    f"{path} was edited while you read it, so your answer was not recorded. Here it is again."
                )
            else:
                decision = decisions.decision_on(status, answer.choice, answer.reason, self._reviewer)
                decisions.record(self._migration, path, decision)
                show_unit(Row.of(status_of(self._migration, path)), prefix="")
        return True

    def _rechecked(self, path: str) -> UnitStatus:
        migration = self._migration
        involved = [each for each in (*migration.units[path].helpers, path) if migration[each].draft]
        refresh(migration, involved)
        # A shared file is proved through its users, so an edit of it sends them round again too.
        for each in (*involved, *(user for user in migration.users[path] if migration[user].draft)):
            if status_of(migration, each).state is State.PENDING:
                UnitRun(migration, self._roles, each).run()
        return status_of(migration, path)

    def _open_editor(self, path: str) -> None:
        editor = os.environ.get("EDITOR") or os.environ.get("VISUAL") or "vi"
        files = [
            str(self._migration.workspace.migrated / name) for name in self._migration[path].candidate.files
        ]
        if not files:
            say(f"There is no candidate to edit. Mend {path} in the project, then run `migrate` again.")
            return
        try:
            subprocess.run([*shlex.split(editor), *files], check=False)
        except (OSError, ValueError) as error:
            say(f"Could not start {editor} ({error}). Set EDITOR, or edit {files[0]} and answer again.")
