"""Who fills each role. Tests and the scorecard replace members to plant faults."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from harness.developer.fixers_first import draft
from harness.manager.audits import document, licences, security, skill
from harness.pipeline.board import Board
from harness.qa.examiner import Examiner
from harness.records.base import Files
from harness.records.briefs import DeveloperBrief, ManagerBrief
from harness.records.evidence import Evidence
from harness.records.findings import Finding
from harness.records.review import Candidate
from harness.records.settings import Engine
from harness.records.units import Unit

if TYPE_CHECKING:
    from harness.pipeline.agents import Agents

AUDITS = {
    "skill": skill.audit,
    "security": security.audit,
    "licences": licences.audit,
    "document": document.audit,
}


@dataclass(frozen=True)
class Crew:
    draft: Callable[[DeveloperBrief], Candidate]
    audits: Mapping[str, Callable[[ManagerBrief], list[Finding]]]
    examine: Callable[[Unit, Files, Files], Evidence]
    agents: "Agents | None" = None

    @property
    def engine(self) -> Engine:
        return "claude" if self.agents else "rules"


@contextmanager
def hire(board: Board, engine: Engine, jobs: int, cached: bool = True) -> Iterator[Crew]:
    """No Airflow is built or booted until QA has something to examine."""
    workspace, agents = board.workspace, None
    if engine == "claude":
        from harness.pipeline.agents import Agents

        agents = Agents(board)
    with Examiner(
        workspace.settings,
        board.mandate.skill.allowances,
        workspace.baseline,
        workspace.migrated,
        workspace.cache / "observations" if cached else None,
        jobs,
        board.say,
    ) as examiner:
        yield Crew(draft, AUDITS, examiner.examine, agents)
