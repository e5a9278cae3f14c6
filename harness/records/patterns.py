"""Entries of the pattern ledger."""

from harness.records.base import Record


class Pattern(Record):
    """The form that one concern takes at one place in a candidate."""

    concern: str
    form: str
    path: str
    line: int
    introduced: bool
    """By the migration: the unit's legacy code did not have this form."""
