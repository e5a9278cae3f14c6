"""The stored record of one unit. Each field has one writer, named in `pipeline.declaration`."""

from datetime import datetime
from typing import Literal

from pydantic import ConfigDict, Field

from harness.records.base import Record, digest
from harness.records.claude import Usage
from harness.records.evidence import Evidence
from harness.records.findings import Finding
from harness.records.patterns import Pattern
from harness.records.review import Candidate, Route
from harness.records.settings import Engine
from harness.records.status import Cause, Decision, QaRun

TriageOutcome = Literal["passed", "repairing", "person", "halted"]


class Origin(Record):
    """Digests of what a migration started from."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    legacy: str
    spec: str = Field(alias="mandate")
    """Stored under the name that it has in format 1, which approvals are bound to."""


class Revision(Record):
    number: int
    candidate: Candidate
    rejections: int = 0
    """How many of the person's rejections its author was told of."""


class Audit(Record):
    subject: str
    """A digest of what was read. A result counts only while that is what stands."""
    findings: tuple[Finding, ...] = ()


class Join(Record):
    subject: str
    engine: Engine
    expected: tuple[str, ...]
    missing: dict[str, str] = {}
    """Why each audit that gave no result gave none."""

    @property
    def answered(self) -> tuple[str, ...]:
        return tuple(name for name in self.expected if name not in self.missing)


class Examination(Record):
    subject: str
    evidence: Evidence


class Triage(Record):
    subject: str
    outcome: TriageOutcome
    runs: tuple[QaRun, ...]


class Waiver(Record):
    """A person accepts one QA difference, or marks one model finding as wrong."""

    id: str
    by: str
    at: datetime
    reason: str


class Promotion(Record):
    delivered: dict[str, tuple[str, ...]] = {}
    """Digests of each text that was sent out, by path, noted before the file is written."""
    completed: str | None = None
    """The approved digest, once every file is written."""


class Progress(Record):
    version: Literal[1] = 1
    path: str
    origin: Origin | None = None
    draft: Revision | None = None
    route: Route | None = None
    reworks: tuple[Revision, ...] = ()
    fixes: tuple[Revision, ...] = ()
    patches: tuple[Revision, ...] = ()
    hand_edits: tuple[Revision, ...] = ()
    published: int | None = None
    """The revision that was last written, whole, to the sandbox."""
    audits: dict[str, Audit] = {}
    patterns: tuple[Pattern, ...] = ()
    join: Join | None = None
    challenge: Audit | None = None
    batch_review: Audit | None = None
    claim_audit: Audit | None = None
    examination: Examination | None = None
    triage: Triage | None = None
    fault: Cause | None = None
    usage: tuple[Usage, ...] = ()
    decisions: tuple[Decision, ...] = ()
    waivers: tuple[Waiver, ...] = ()
    promotion: Promotion = Promotion()

    @property
    def revisions(self) -> list[Revision]:
        later = (*self.reworks, *self.fixes, *self.patches, *self.hand_edits)
        return [self.draft, *sorted(later, key=lambda revision: revision.number)] if self.draft else []

    @property
    def candidate(self) -> Candidate:
        return self.revisions[-1].candidate if self.draft else Candidate(files={})

    @property
    def rejections(self) -> tuple[str, ...]:
        return tuple(decision.reason for decision in self.decisions if decision.choice == "reject")

    def next_revision(self, candidate: Candidate) -> Revision:
        return Revision(number=len(self.revisions), candidate=candidate, rejections=len(self.rejections))

    def was_delivered(self, path: str, text: str | None) -> bool:
        return digest(text) in self.promotion.delivered.get(path, ())

    def restarted(self) -> "Progress":
        """Without the work, but with what people decided and what was paid."""
        kept = ("path", "usage", "decisions", "waivers", "promotion")
        return Progress(**{name: getattr(self, name) for name in kept})
