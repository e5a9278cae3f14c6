"""What the static check asks an installed Airflow, and what it hears."""

from typing import Literal, Self

from harness.records.base import Record


class CallShape(Record):
    positional: int = 0
    keywords: tuple[str, ...] = ()
    unpacks: bool = False
    """It has `*` or `**`, so there may be more arguments."""
    texts: tuple[str, ...] = ()
    """The section and key, if it may be the reading of a config option."""


class Lookup(Record):
    kind: Literal["module", "context", "python", "jinja"]
    root: str
    """A module, a context key, or an expression over the context that is to be evaluated."""
    steps: tuple[str | CallShape, ...] = ()
    """Attributes and calls."""

    def then(self, step: str | CallShape) -> Self:
        return self.model_copy(update={"steps": (*self.steps, step)})

    @property
    def last_name(self) -> str:
        names = [self.root.rpartition(".")[2], *(step for step in self.steps if isinstance(step, str))]
        return names[-1]

    @property
    def option(self) -> str | None:
        """The key, if it ends in the reading of a config option."""
        call = self.steps[-1] if self.steps else None
        return call.texts[1] if isinstance(call, CallShape) and call.texts else None


class LookupResult(Record):
    status: Literal["found", "absent", "undecided"] = "undecided"
    error: str = ""
    """The exception that code would meet."""
    problem: str = ""
    identity: str | None = None
    """The same for two lookups that give the same class, function or value."""
    keywords: tuple[str, ...] | None = None
    """For a call: all that the callee takes, if that is known."""

    @property
    def is_found(self) -> bool:
        return self.status == "found"

    @property
    def is_absent(self) -> bool:
        return self.status == "absent"
