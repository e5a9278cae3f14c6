"""Writes approved candidates to a destination, and accounts for every unit that it leaves out."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field

from harness.common import disk
from harness.common.plain import count, some
from harness.common.text import read_text, text_or_none
from harness.pipeline.state import promoted
from harness.pipeline.state.migration import MigrationState
from harness.pipeline.state.statuses import all_statuses
from harness.pipeline.storage import trees
from harness.pipeline.use_cases.destinations import Destination
from harness.records.errors import SetupError, UnreadableFileError
from harness.records.progress import PROJECT, Promotion
from harness.records.status import SIGNED, State, UnitStatus
from harness.reporting.commit_message import render_commit_message

LAPSED = "it changed after it was approved, here or in the project. Review it again."
NOT_RENEWED = "an earlier release proved it. Run `dag-harness migrate --all` first."
ROLLED_BACK = "rolled back since it was promoted. `dag-harness promote PATH` sends it again"
DELETED = "approved, but deleted from the project, or no longer used by any DAG"
NOT_APPROVED = {
    State.PENDING: "not through the pipeline yet. Run `dag-harness migrate`",
    State.READY: "ready, but not approved. Run `dag-harness review`",
    State.NEEDS_HUMAN: "needs a person. Run `dag-harness review`",
    State.REJECTED: "rejected",
}


@dataclass
class PromotionResult:
    promoted: list[str] = field(default_factory=list)
    refused: dict[str, str] = field(default_factory=dict)
    """The reason, by unit that somebody wants promoted."""
    left_out: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """The other units, by reason."""
    still_needed: list[str] = field(default_factory=list)
    """Sentences on what the promoted files lack at the destination, or break there."""


class PromotionRun:
    def __init__(self, migration: MigrationState, destination: Destination, named: Collection[str]) -> None:
        """With `named`, only those units go, and the helpers that they need."""
        self._migration, self._destination, self._named = migration, destination, set(named)
        self._statuses = {status.unit.path: status for status in all_statuses(migration)}
        self._result = PromotionResult()

    def run(self) -> PromotionResult:
        wanted = self._wanted()
        cleared = {path for path in self._statuses if path in wanted and self._clear(path)}
        going = {path for path in sorted(cleared) if self._has_its_helpers(path, cleared)}
        for path in self._migration.units:  # Helpers come before their users.
            if path in going and self._deliver(self._statuses[path]):
                self._result.promoted.append(path)
        if not self._named:
            self._name_deleted()
        self._name_mismatches()
        return self._result

    def _wanted(self) -> set[str]:
        if not self._named:
            return set(self._statuses)
        helpers = {helper for path in self._named for helper in self._migration.units[path].helpers}
        return self._named | helpers

    def _clear(self, path: str) -> bool:
        """Whether nothing about the unit itself stands in the way. If something does, it is noted."""
        status, result = self._statuses[path], self._result
        if status.state not in SIGNED:
            if self._has_lapsed_approval(path):
                result.refused[path] = LAPSED
            elif path in self._named:
                result.refused[path] = f"it is {status.state}, and not approved."
            else:
                result.left_out[NOT_APPROVED[status.state]].append(path)
            return False
        if status.awaits_renewal:
            result.refused[path] = NOT_RENEWED
            return False
        if path not in self._named and self._is_rolled_back(status):
            result.left_out[ROLLED_BACK].append(path)
            return False
        obstacle = self._obstacle(status)
        if obstacle:
            result.refused[path] = obstacle
        return not obstacle

    def _has_lapsed_approval(self, path: str) -> bool:
        history = self._migration.history(path)
        decisions = history.decisions
        was_used = any(each.completed and each.decisions == len(decisions) for each in history.promotions)
        return bool(decisions) and decisions[-1].choice == "approve" and not was_used

    def _is_rolled_back(self, status: UnitStatus) -> bool:
        path, destination = status.unit.path, self._destination
        if destination.name == PROJECT:
            return promoted.is_rolled_back(self._migration, path)
        if destination.is_new or not (destination.folder / path).exists() or self._is_there(path):
            return False
        return promoted.was_last_sent_to(self._migration, path, destination.name)

    def _obstacle(self, status: UnitStatus) -> str | None:
        """Only a text that the records hold is written over."""
        history = self._migration.history(status.unit.path)
        for name, text in status.candidate.files.items():
            try:
                target = disk.inside(self._destination.folder, name)
                present = read_text(target) if target.exists() else text
            except (SetupError, UnreadableFileError) as error:
                return str(error)
            is_merged_in = present == self._migration[status.unit.path].project_edits.get(name)
            if present != text and not is_merged_in and present not in history.texts_of(name):
                place = f"{name} in {self._destination.name}"
                return f"{place} is neither the legacy file nor a candidate, and is not overwritten."
        return None

    def _has_its_helpers(self, path: str, cleared: set[str]) -> bool:
        helpers = self._migration.units[path].helpers
        lacking = [helper for helper in helpers if helper not in cleared and self._is_changed(helper)]
        lacking = [helper for helper in lacking if not self._is_there(helper)]
        if lacking and not self._is_there(path):
            needed = ", ".join(lacking)
            self._result.refused[path] = (
                f"it was proved with the migrated {needed}, which has to be approved too."
            )
        return not lacking

    def _deliver(self, status: UnitStatus) -> bool:
        """Whether there was anything to do."""
        path, files, destination = status.unit.path, status.candidate.files, self._destination
        promotion = Promotion(
            destination=destination.name,
            legacy=status.legacy,
            files=files,
            decisions=len(status.decisions),
            completed=True,
        )
        due = [name for name, text in files.items() if text_or_none(destination.folder / name) != text]
        is_news = bool(due) or status.state is not State.PROMOTED
        is_recorded = promotion in self._migration.history(path).promotions
        if is_news and not is_recorded:
            # Noted first: after a crash, a half-promoted file must not pass for new legacy code.
            promoted.record(self._migration, path, promotion.model_copy(update={"completed": False}))
        for name in due:
            self._write(name, files[name])
        has_committed = destination.commit(files, render_commit_message(status))
        if (is_news or has_committed) and not is_recorded:
            promoted.record(self._migration, path, promotion)
        return is_news or has_committed

    def _write(self, name: str, text: str) -> None:
        """With the permissions, encoding and line ends of the file that it replaces."""
        workspace = self._migration.workspace
        target = disk.inside(self._destination.folder, name).resolve()
        models = (target, workspace.project / name, workspace.migrated / name)
        like = next((model for model in models if model.is_file()), target)
        trees.put(target, trees.RecordedText(text, like))

    def _name_deleted(self) -> None:
        for path in sorted(self._migration.histories.keys() - self._statuses.keys()):
            if self._has_lapsed_approval(path):
                self._result.left_out[DELETED].append(path)

    def _name_mismatches(self) -> None:
        """Code and its helpers were proved together, so the destination must have both or neither."""
        changed = [path for path in self._statuses if self._is_changed(path)]
        there = {path for path in changed if self._is_there(path)}
        for helper in changed:
            users = [
                user
                for user in self._migration.users[helper]
                if self._statuses[user].state is not State.PROMOTED
            ]
            behind = [user for user in users if user not in there and user not in self._result.promoted]
            ahead = [user for user in self._migration.users[helper] if user in there]
            if helper in there and behind:
                waiting = f"{count(len(behind), 'file')} not yet promoted: {some(behind, len(behind))}"
                self._result.still_needed.append(f"{helper} is now migrated, but is also used by {waiting}.")
            elif helper not in there and ahead:
                self._result.still_needed.append(f"The migrated {helper} is missing for {', '.join(ahead)}.")

    def _is_changed(self, path: str) -> bool:
        return self._statuses[path].candidate.files != self._statuses[path].legacy

    def _is_there(self, path: str) -> bool:
        files, folder = self._statuses[path].candidate.files, self._destination.folder
        return all(text_or_none(folder / name) == text for name, text in files.items())
