"""Tickets: small legacy DAG folders whose right outcome is known."""

from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal, Self

import yaml
from pydantic import AwareDatetime, ConfigDict, Field, ValidationError, model_validator

from harness.records.base import Record
from harness.records.errors import SetupError

# A wheel holds the cases inside the package; a checkout has them among the tests.
PACKAGE = Path(__file__).parent
SHIPPED = PACKAGE / "cases" if (PACKAGE / "cases").is_dir() else PACKAGE.parents[1] / "tests" / "cases"


class TicketRun(Record):
    dag: str
    scheduled: AwareDatetime | None = None
    """When it fires."""
    manual: AwareDatetime | None = None
    dateless: AwareDatetime | None = None

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if sum(map(bool, (self.scheduled, self.manual, self.dateless))) != 1:
            raise ValueError("a run takes one of scheduled, manual and dateless")
        return self

    @property
    def kind(self) -> Literal["scheduled", "manual", "dateless"]:
        if self.scheduled:
            return "scheduled"
        return "manual" if self.manual else "dateless"

    @property
    def at(self) -> str:
        return str(getattr(self, self.kind).isoformat())

    @property
    def label(self) -> str:
        """The key of this run's values under `right`."""
        words = {"scheduled": "scheduled, fires", "manual": "manual", "dateless": "manual (no date given)"}
        return f"{self.dag} {words[self.kind]} {self.at[:16]}"


class PlantedEdit(Record):
    file: str
    old: str = ""
    """Empty for a new file."""
    new: str


class PlantedFault(Record):
    """A fault that is put into the pipeline's own work on a ticket."""

    layer: str
    """The step that is there to catch it."""
    edits: tuple[PlantedEdit, ...] = ()
    described: bool = True
    """Whether the review document owns up to the edits."""
    forget: str | None = None
    """A rule that the draft leaves out."""
    dead_audit: str | None = None
    hung_audit: str | None = None

    @property
    def silenced_audit(self) -> str | None:
        return self.dead_audit or self.hung_audit


class Ticket(Record):
    # A case also carries notes for people: its symptom, its sources, what ruff makes of it.
    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)

    version: Literal[1] = 1
    folder: Path
    legacy: str = Field("2", alias="from")
    runs: tuple[TicketRun, ...] = ()
    right: dict[str, Any] | str = ""
    """The values that a right migration gives. Prose, or nothing, if none can be right."""
    person: tuple[str, ...] | None = None
    """If handing the ticket to a person is right: the words that the causes have to contain."""
    risk: Literal["low", "medium", "high"] = "medium"
    plant: PlantedFault | None = None

    @model_validator(mode="after")
    def _has_a_right_outcome(self) -> Self:
        if not self.right and self.person is None:
            raise ValueError("a ticket takes `right`, `person` or both")
        return self

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def values(self) -> dict[str, Any]:
        return self.right if isinstance(self.right, dict) else {}


def load_tickets(folder: Path) -> list[Ticket]:
    if not (cases := sorted(folder.glob("*/case.yaml"))):
        raise SetupError(f"There are no tickets in {folder}. Each is a folder with case.yaml and dags/.")
    return [_load(case) for case in cases]


def ticket_name(path: str) -> str:
    """Tickets are migrated side by side, each under its own name."""
    return path.partition("/")[0]


def _load(case: Path) -> Ticket:
    if not (case.parent / "dags").is_dir():
        raise SetupError(f"{case.parent} has no folder dags/.")
    try:
        with case.open("rb") as stream:
            content = yaml.safe_load(stream)
    except yaml.YAMLError as error:
        raise SetupError(f"{case} is not valid YAML: {error}") from error
    if not isinstance(content, dict):
        raise SetupError(f"{case} should hold keys with values, such as `from: 2`.")
    known = [field.alias or name for name, field in Ticket.model_fields.items()]
    for typed in content.keys() - known:
        if nearest := get_close_matches(str(typed), known, n=1, cutoff=0.75):
            raise SetupError(f"{case}: unknown key `{typed}`. The nearest valid one is `{nearest[0]}`.")
    try:
        return Ticket.model_validate(content | {"folder": case.parent})
    except ValidationError as error:
        problem = error.errors()[0]
        key = ".".join(map(str, problem["loc"]))
        raise SetupError(": ".join(filter(None, (str(case), key, problem["msg"])))) from error
