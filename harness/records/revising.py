"""Continues a candidate's review document when somebody changes its files."""

from harness.records.base import Files
from harness.records.edits import edits_between
from harness.records.review import Author, Candidate, Change


def amended(candidate: Candidate, repair: Candidate) -> Candidate:
    """With a repair whose review holds only its own changes."""
    earlier, added = candidate.review, repair.review
    review = earlier.model_copy(
        update={
            "changes": earlier.changes + added.changes,
            "decisions": tuple(dict.fromkeys(earlier.decisions + added.decisions)),
            "notices": tuple(dict.fromkeys(earlier.notices + added.notices)),
        }
    )
    return Candidate(files=candidate.files | repair.files, review=review)


def edited_by_hand(candidate: Candidate, files: Files) -> Candidate:
    """The Developer's leftovers spoke of other code. The skill audit raises again those that still hold."""
    changes = tuple(
        Change(
            rule="hand-edit",
            path=path,
            summary="Edited by hand",
            reason="A person changed this file in the sandbox.",
            author=Author.PERSON,
            edits=edits,
        )
        for path in sorted(candidate.files.keys() | files.keys())
        if (edits := edits_between(candidate.files.get(path, ""), files.get(path, "")))
    )
    update = {"changes": candidate.review.changes + changes, "leftovers": ()}
    return Candidate(files=files, review=candidate.review.model_copy(update=update))
