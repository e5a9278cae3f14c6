"""The Bug-Fix agent makes a small patch for failed checks. It never sees the legacy code."""

from functools import partial

from harness.bugfix.guard import MOST_LINES, objections
from harness.llm.editing import ProposedChange, apply_changes
from harness.llm.session import Answer, Prose, Reading, Session, UnusableAnswerError
from harness.records.briefs import BugFixBrief
from harness.records.review import Author, Candidate, Review


class Patch(Answer):
    diagnosis: Prose
    """The cause of the failures. If you make no change, what a person has to find out or decide."""
    changes: list[ProposedChange]
    """Applied in order. Empty if no small, honest patch exists."""


def mend(session: Session, brief: BugFixBrief) -> Candidate:
    """The files, with a review that holds the patch alone or, as its one notice, why there is none."""
    facts = {**dict(brief), "most_lines": MOST_LINES}
    return session.ask("bug_fix", None, facts, Patch, partial(_accept, brief))


def _accept(brief: BugFixBrief, patch: Patch, reading: Reading) -> Candidate:
    if not patch.changes:
        return Candidate(files=brief.files, review=Review(notices=(patch.diagnosis,)))
    files, changes = apply_changes(patch.changes, brief.files, Author.BUG_FIX, reading.secrets)
    if problems := objections(brief.files, files, brief.failures):
        raise UnusableAnswerError(*problems)
    return Candidate(files=files, review=Review(changes=changes))
