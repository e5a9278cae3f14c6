"""What a migration would meet, from the fixers alone. No DAG runs and no candidate is kept."""

from collections import Counter
from dataclasses import dataclass

from harness.developer.fixers_first import draft
from harness.developer.router import route
from harness.llm.cost import Estimate, UnitSize, estimate
from harness.manager.reach import within_reach
from harness.pipeline import causes
from harness.pipeline.board import Board
from harness.pipeline.dossiers import dossier_of
from harness.records.briefs import DeveloperBrief
from harness.records.dossier import Dossier, State
from harness.records.errors import UnreadableFileError
from harness.records.progress import Progress
from harness.records.units import UnitKind


@dataclass(frozen=True)
class Forecast:
    states: dict[str, State]
    dossiers: list[Dossier]
    """As they stand for units that are migrated, and as foreseen for the others."""

    def fixes(self) -> list[tuple[str, int]]:
        """What the fixers will mend, by the number of DAG files that need it."""
        by_path = {dossier.unit.path: dossier for dossier in self.dossiers}
        needed: Counter[str] = Counter()
        for path, dossier in by_path.items():
            if dossier.unit.kind is UnitKind.DAG and self.states[path] is State.PENDING:
                own = [change.rule for change in dossier.candidate.review.changes]
                in_helpers = [
                    f"{change.rule}, in {change.path}"
                    for helper in dossier.unit.helpers
                    for change in by_path[helper].candidate.review.changes
                ]
                needed.update(dict.fromkeys(own + in_helpers, 1))
        return needed.most_common()

    def cost(self, board: Board) -> Estimate:
        """Of migrating the pending units with the `claude` engine."""
        texts = {each.unit.path: sum(map(len, each.candidate.files.values())) for each in self.dossiers}
        pending = [
            UnitSize(
                characters=sum(texts[path] for path in (each.unit.path, *each.unit.helpers)),
                careful=each.route.path == "careful",
            )
            for each in self.dossiers
            if each.route and self.states[each.unit.path] is State.PENDING
        ]
        return estimate(board.workspace.settings.claude, len(board.mandate.skill.text), pending)


def forecast(board: Board) -> Forecast:
    dossiers = {path: dossier_of(board, path) for path in board.units}
    states = {path: dossier.state for path, dossier in dossiers.items()}
    for path in board.units:
        if not board[path].draft:
            dossiers[path] = _foresee(board, dossiers, path)
    return Forecast(states, [dossiers[path] for path in sorted(dossiers, key=board.place)])


def _foresee(board: Board, dossiers: dict[str, Dossier], path: str) -> Dossier:
    unit, settings = board.units[path], board.workspace.settings
    used = [dossiers[helper].candidate for helper in unit.helpers]
    helpers = {name: text for candidate in used for name, text in candidate.files.items()}
    try:
        brief = DeveloperBrief(mandate=board.mandate, unit=unit, legacy=board.legacy(path), helpers=helpers)
    except UnreadableFileError as error:
        return dossiers[path].model_copy(
            update={"state": State.NEEDS_HUMAN, "causes": (causes.unreadable(error),)}
        )
    candidate = draft(brief)
    chosen = route(brief, candidate, settings.engine == "claude" and settings.claude.careful_path)
    inherited = within_reach(
        (left for each in used for left in each.review.leftovers), candidate.files, helpers
    )
    findings = (*candidate.review.leftovers, *inherited)
    found = tuple(causes.from_findings(findings, candidate.files, board.mandate.skill))
    found = found or tuple(causes.from_route(Progress(path=path, route=chosen)))
    foreseen = {"state": State.NEEDS_HUMAN if found else State.PENDING, "causes": found, "route": chosen}
    return dossiers[path].model_copy(update={**foreseen, "legacy": brief.legacy, "candidate": candidate})
