"""Does the review document describe the diff: all of it, and nothing else?"""

from collections.abc import Iterator

from harness.records.briefs import ManagerBrief
from harness.records.edits import edits_between, lines_of
from harness.records.findings import Finding
from harness.records.review import Change


def audit(brief: ManagerBrief) -> list[Finding]:
    described = {path: lines_of(text) for path, text in brief.legacy.items()}
    findings = []
    for change in brief.candidate.review.changes:
        if not _apply(change, described.setdefault(change.path, [])):
            findings.append(_absent(change.path, None, change.summary))
    for path in sorted(described.keys() | brief.candidate.files.keys()):
        expected, actual = "".join(described.get(path, ())), brief.candidate.files.get(path, "")
        findings += _discrepancies(brief, path, expected, actual)
    return findings


def _apply(change: Change, lines: list[str]) -> bool:
    """Replay a change in place, if it changes something and the lines that it quotes are there."""
    spans = [(slice(edit.line - 1, edit.line - 1 + len(edit.old)), edit) for edit in change.edits]
    if all(edit.old == edit.new for edit in change.edits):
        return False
    if any(tuple(lines[span]) != edit.old for span, edit in spans):
        return False
    for span, edit in sorted(spans, key=lambda pair: -pair[1].line):
        lines[span] = edit.new
    return True


def _discrepancies(brief: ManagerBrief, path: str, expected: str, actual: str) -> Iterator[Finding]:
    changes = [change for change in brief.candidate.review.changes if change.path == path]
    promised = {line: change for change in changes for edit in change.edits for line in edit.new}
    shift = 0
    for edit in edits_between(expected, actual):
        line = edit.line + shift
        shift += len(edit.new) - len(edit.old)
        not_made = [promised[text] for text in edit.old if text.strip() and text in promised]
        if not_made:
            yield _absent(path, line, not_made[0].summary)
        else:
            yield Finding(
                raised_by="document",
                rule="undescribed-change",
                path=path,
                line=line,
                message="The code changes here, and the review document does not say so.",
                proposal="Undo the change, or describe it.",
            )


def _absent(path: str, line: int | None, summary: str) -> Finding:
    return Finding(
        raised_by="document",
        rule="absent-change",
        path=path,
        line=line,
        message=f"The review document describes a change that is not in the code: {summary}",
        proposal="Make the change, or take it out of the document.",
    )
