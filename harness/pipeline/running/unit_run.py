"""Takes one unit through the steps. A step whose saved result still stands is not run again."""

from collections.abc import Callable
from functools import partial
from typing import Any

from harness.developer.router import route
from harness.manager import triage
from harness.manager.join import join
from harness.manager.patterns import patterns_of
from harness.pipeline.running import briefs
from harness.pipeline.running.roles import Roles
from harness.pipeline.state import causes
from harness.pipeline.state.evidence import is_examined, with_acceptances
from harness.pipeline.state.migration import MigrationState
from harness.pipeline.state.opening import take_in_edits
from harness.pipeline.storage.trace import TraceEvent
from harness.records.base import digest
from harness.records.briefs import ManagerBrief
from harness.records.errors import ModelError, SetupError, UnreadableFileError, as_our_bug
from harness.records.evidence import Evidence
from harness.records.progress import Audit, Examination, Join, Progress, Revision, Triage
from harness.records.review import Candidate
from harness.records.revising import amended
from harness.records.status import Cause, QaRun


class UnitRun:
    def __init__(self, migration: MigrationState, roles: Roles, path: str) -> None:
        self._migration = migration
        self._roles = roles
        self._path = path
        self._runs = migration.pipeline.runs

    @property
    def _progress(self) -> Progress:
        return self._migration[self._path]

    def run(self) -> None:
        """Whatever goes wrong with this unit alone is recorded as its fault, and tried again next time."""
        fault = None
        try:
            self._develop()
            while self._audit() and self._examine() and self._repair():
                pass
        except (SetupError, OSError):
            raise
        except UnreadableFileError as error:
            fault = causes.unreadable(error)
        except ModelError as error:
            fault = Cause(layer="model", root="the model gave no usable answer", detail=str(error))
        except Exception as error:
            fault = Cause(layer="harness", root="a bug in dag-harness", detail=as_our_bug(error))
        if fault != self._progress.fault:
            self._write("runner", fault=fault)

    def _develop(self) -> None:
        brief = briefs.for_developer(self._migration, self._path)
        if not self._progress.draft:
            self._write("runner", origin=self._migration.origin(self._path))
            # Fixers cannot heed a rejection, so their draft has answered none.
            self._write("fixers", draft=Revision(number=0, candidate=self._roles.draft(brief)))
            take_in_edits(self._migration, [self._path])
        draft, agents = self._progress.revisions[0].candidate, self._roles.agents
        if self._runs("route") and (agents or not self._progress.route):
            careful = bool(agents) and self._migration.workspace.settings.claude.careful_path
            if (chosen := route(brief, draft, careful)) != self._progress.route:
                self._write("route", route=chosen)
        if agents and self._runs("developer") and self._needs_developer():
            self._revise("developer", "reworks", agents.develop(brief, draft))

    def _needs_developer(self) -> bool:
        progress = self._progress
        if progress.revisions[-1].rejections < len(progress.rejections):
            return not progress.hand_edits
        approved = any(decision.choice == "approve" for decision in progress.decisions[-1:])
        careful = progress.route is not None and progress.route.path == "careful"
        return careful and not (progress.reworks or progress.hand_edits or approved)

    def _audit(self) -> bool:
        """Whether every audit has answered."""
        subject, agents = self._migration.audit_subject(self._path), self._roles.agents
        expected = self._migration.pipeline.expected_audits(with_model=bool(agents))
        done = {name for name, audit in self._progress.audits.items() if audit.subject == subject}
        joined = self._progress.join
        if not joined or joined.subject != subject or joined.missing or set(expected) - set(joined.expected):
            self._fan_out(subject, expected, [name for name in expected if name not in done])
        if self._progress.join and self._progress.join.missing:
            return False
        challenged = self._progress.challenge and self._progress.challenge.subject == subject
        if agents and "model" in expected and self._runs("skeptic") and not challenged:
            brief = briefs.for_manager(self._migration, self._path, with_ledger=True)
            findings = agents.challenge(brief, self._progress.audits["model"].findings)
            self._write("skeptic", challenge=Audit(subject=subject, findings=tuple(findings)))
        return True

    def _fan_out(self, subject: str, expected: tuple[str, ...], due: list[str]) -> None:
        brief = briefs.for_manager(self._migration, self._path, with_ledger="model" in due)
        self._migration.trace.add(TraceEvent(unit=self._path, node="join", kind="began"))
        joined = join(
            {name: partial(self._fields_of_audit, name, brief, subject) for name in due},
            self._migration.workspace.settings.limits.audit_seconds,
        )
        for name, fields in joined.results.items():
            self._write(f"{name} audit", **fields)
        if joined.fatal:
            raise joined.fatal
        outcome = Join(subject=subject, engine=self._roles.engine, expected=expected, missing=joined.missing)
        self._write("join", join=outcome)

    def _fields_of_audit(self, name: str, brief: ManagerBrief, subject: str) -> dict[str, Any]:
        if name == "ledger":
            patterns = patterns_of(brief.legacy, brief.candidate.files)
            return {"audits.ledger": Audit(subject=subject), "patterns": patterns}
        if name == "model" and self._roles.agents:
            findings = self._roles.agents.review(brief)
        else:
            findings = self._roles.audits[name](brief)
        return {f"audits.{name}": Audit(subject=subject, findings=tuple(findings))}

    def _examine(self) -> bool:
        """Whether there is evidence to triage."""
        if not is_examined(self._migration, self._path):
            return False
        if not self._migration.evidence(self._path):
            subject = self._migration.qa_subject(self._path)
            evidence = self._roles.examine(*briefs.for_qa(self._migration, self._path))
            self._write("qa", examination=Examination(subject=subject, evidence=evidence))
        return self._runs("triage")

    def _repair(self) -> bool:
        """Whether the candidate was changed, and so has to go round again."""
        progress, examination = self._progress, self._progress.examination
        assert examination
        evidence = with_acceptances(examination.evidence, progress.waivers)
        subject = digest(examination.subject, len(progress.revisions), evidence.differences)
        earlier = progress.triage
        if earlier and earlier.subject == subject:
            # A rules run hands to the person what an agent may yet mend.
            if earlier.outcome != "repairing" and not (
                earlier.outcome == "person" and self._can_mend(evidence)
            ):
                return False
            history = earlier.runs[:-1]
        else:
            repaired = progress.revisions[-1] in (*progress.fixes, *progress.patches)
            history = earlier.runs if earlier and earlier.outcome == "repairing" and repaired else ()
        failures = tuple(map(triage.describe, evidence.differences))
        latest = QaRun(candidate=digest(progress.candidate.files), failures=failures)

        def conclude(outcome: Any, words: str) -> None:
            runs = (*history, latest.model_copy(update={"triage": words}))
            self._write("triage", triage=Triage(subject=subject, outcome=outcome, runs=runs))

        return self._choose_repair(evidence, (*history, latest), conclude)

    def _choose_repair(
        self, evidence: Evidence, runs: tuple[QaRun, ...], conclude: Callable[[str, str], None]
    ) -> bool:
        if not evidence.differences:
            conclude("passed", "")
            return False
        if reason := triage.reason_to_halt(runs):
            conclude("halted", reason)
            return False
        # A person's edit is theirs: no repair writes over it.
        brief = briefs.for_manager(self._migration, self._path)
        repair = None if self._progress.hand_edits else triage.small_fix(brief, runs[-1].failures)
        if repair:
            node, field = "triage", "fixes"
            rules = dict.fromkeys(change.rule for change in repair.review.changes)
            words = f"the Manager applied {', '.join(rules)}"
        elif self._roles.agents and self._can_mend(evidence):
            node, field, words = "bug-fix", "patches", "sent to Bug-Fix"
            repair = self._roles.agents.mend(
                self._path, briefs.for_bug_fix(self._migration, self._path, evidence)
            )
            if not repair.review.changes:
                conclude("person", f"Bug-Fix found no small patch: {repair.review.notices[0]}")
                return False
        else:
            conclude("person", "no registered fixer applies")
            return False
        candidate = amended(self._progress.candidate, repair)
        if any(digest(candidate.files) == run.candidate for run in runs):
            conclude("halted", "oscillation: the repair leads back to a candidate that has already failed")
            return False
        conclude("repairing", words)
        self._revise(node, field, candidate)
        return True

    def _can_mend(self, evidence: Evidence) -> bool:
        if not self._roles.agents or not self._runs("bug-fix") or self._progress.hand_edits:
            return False
        # Which of two equal keys was meant is for the person to say.
        return evidence.no_baseline is None and all(check.area != "yaml" for check in evidence.differences)

    def _revise(self, node: str, field: str, candidate: Candidate) -> None:
        revision = self._progress.next_revision(candidate)
        self._write(node, **{field: (*getattr(self._progress, field), revision)})
        take_in_edits(self._migration, [self._path])

    def _write(self, node: str, /, **fields: Any) -> None:
        self._migration.write(self._path, node, fields)
