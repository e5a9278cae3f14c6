"""Takes tickets through the real pipeline, in workspaces that are thrown away."""

import shutil
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from harness.estate.inference.settings import GivenOptions, infer_settings
from harness.pipeline.running.batch_run import BatchRun
from harness.pipeline.running.roles import Roles, start_roles
from harness.pipeline.state.declaration import Pipeline
from harness.pipeline.state.migration import MigrationState
from harness.pipeline.state.opening import open_migration
from harness.pipeline.state.statuses import all_statuses
from harness.pipeline.storage.trace import TraceEvent
from harness.pipeline.storage.workspace import Workspace
from harness.qa.isolated_airflow import IsolatedAirflow
from harness.qa.secrecy import RuntimeValues
from harness.records.base import Files, digest
from harness.records.evidence import Evidence
from harness.records.runtime import Limits
from harness.records.settings import Engine, Settings
from harness.records.status import UnitStatus
from harness.records.units import Unit
from harness.scorecard import ruff_only
from harness.scorecard.judging import Facts, TicketOutcome, judge
from harness.scorecard.numbers import Number, measure
from harness.scorecard.observing import facts_of
from harness.scorecard.planted_faults import with_faults
from harness.scorecard.tickets import Ticket, ticket_name

STATIC_AUDIT_SECONDS = 30
"""With no model to wait for, a planted hang need not take the usual ten minutes."""


class Scorecard(NamedTuple):
    outcomes: list[TicketOutcome]
    numbers: list[Number]

    @property
    def passed(self) -> bool:
        return all(number.passed for number in self.numbers)


class _Project(NamedTuple):
    """Tickets that need the same two Airflows share one project, and so one boot of each."""

    settings: Settings
    tickets: list[Ticket]


@dataclass
class TicketRunner:
    """One set of tickets and one target. What Airflow showed of a candidate is kept from run to run."""

    tickets: Sequence[Ticket]
    target: str
    scratch: Path
    say: Callable[[str], None]
    engine: Engine = "rules"
    jobs: int = 1
    own: Settings | None = None
    """The settings of the workspace in which the command runs, for its models and its isolation."""
    _projects: list[_Project] = field(init=False)
    _evidence: dict[str, Evidence] = field(init=False, default_factory=dict)
    _facts: dict[str, Facts] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        alike = defaultdict(list)
        for ticket in self.tickets:
            settings = self._infer(ticket.folder, ["dags"], ticket)
            alike[settings.legacy, settings.target].append(ticket)
        self._projects = [self._project_of(tickets) for tickets in alike.values()]

    def grade(self, pipeline: Pipeline | None = None) -> Scorecard:
        return self._grade(pipeline or Pipeline(), only_ruff=False)

    def grade_ruff(self) -> Scorecard:
        """Every layer is off, and no fault is planted."""
        off = frozenset(node.name for node in Pipeline().nodes if not node.essential)
        return self._grade(Pipeline(off=off), only_ruff=True)

    def _grade(self, pipeline: Pipeline, only_ruff: bool) -> Scorecard:
        outcomes, trace = list[TicketOutcome](), list[TraceEvent]()
        for settings, tickets in self._projects:
            tickets = [_as_run(ticket, pipeline, only_ruff) for ticket in tickets]
            workspace = Workspace(Path(mkdtemp(dir=self.scratch)), settings)
            with open_migration(workspace, self.say, pipeline) as migration:
                self._migrate(migration, tickets, only_ruff)
                outcomes += self._judge(workspace, tickets, all_statuses(migration))
                trace += migration.trace.events()
        outcomes.sort()
        return Scorecard(outcomes, measure(outcomes, trace, pipeline))

    def _migrate(self, migration: MigrationState, tickets: list[Ticket], only_ruff: bool) -> None:
        faults = {ticket.name: ticket.plant for ticket in tickets if ticket.plant}
        with start_roles(migration, "rules" if only_ruff else self.engine, self.jobs) as roles:
            roles = replace(roles, examine=partial(self._examine, roles))
            if only_ruff:
                roles = replace(roles, draft=ruff_only.draft)
            roles = with_faults(roles, migration, faults)
            for _ in BatchRun(migration, roles, self.jobs, keep_going=True).run(migration.units):
                pass

    def _judge(
        self, workspace: Workspace, tickets: list[Ticket], statuses: list[UnitStatus]
    ) -> list[TicketOutcome]:
        by_ticket = defaultdict(list)
        for status in statuses:
            by_ticket[ticket_name(status.unit.path)].append(status)
        settings = workspace.settings
        target = IsolatedAirflow(settings, settings.target, workspace.migrated, self.jobs, self.say)
        secrets = RuntimeValues(workspace.project, settings.layout)

        def observe(ticket: Ticket) -> Facts:
            key = digest([each.candidate.files for each in by_ticket[ticket.name]])
            if key not in self._facts:
                self._facts[key] = facts_of(ticket, target, secrets)
            return self._facts[key]

        with target, ThreadPoolExecutor(self.jobs) as threads:
            return list(threads.map(lambda ticket: judge(ticket, by_ticket[ticket.name], observe), tickets))

    def _examine(self, roles: Roles, unit: Unit, legacy: Files, candidate: Files) -> Evidence:
        key = digest(unit, legacy, candidate)
        if key not in self._evidence:
            self._evidence[key] = roles.examine(unit, legacy, candidate)
        return self._evidence[key]

    def _project_of(self, tickets: list[Ticket]) -> _Project:
        root = Path(mkdtemp(dir=self.scratch))
        for ticket in tickets:
            shutil.copytree(ticket.folder / "dags", root / ticket.name / "dags")
        settings = self._infer(root, [f"{ticket.name}/dags" for ticket in tickets], tickets[0])
        chosen = {name: getattr(self.own, name) for name in ("claude", "isolation") if self.own}
        limits = Limits(audit_seconds=STATIC_AUDIT_SECONDS) if self.engine == "rules" else Limits()
        return _Project(settings.model_copy(update={**chosen, "limits": limits}), tickets)

    def _infer(self, root: Path, dags: list[str], ticket: Ticket) -> Settings:
        given = GivenOptions(dags=dags, from_version=ticket.legacy, to_version=self.target)
        return infer_settings(root, given).settings


def _as_run(ticket: Ticket, pipeline: Pipeline, only_ruff: bool) -> Ticket:
    """A fault is not planted in a step that does not run."""
    in_absent_audit = ticket.plant and not pipeline.runs(f"{ticket.plant.silenced_audit} audit")
    return ticket.model_copy(update={"plant": None}) if only_ruff or in_absent_audit else ticket
