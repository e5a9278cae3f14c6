"""Rules that a team states as a pattern, with no Python."""

import re
from typing import Self

from pydantic import model_validator

from harness.records.base import Record
from harness.rules.document import Document
from harness.rules.registry import Fixer


class HouseRule(Record):
    forbid: str
    """A regular expression, in which `^` and `$` match at each line."""
    files: tuple[str, ...] = ("*.py",)
    proposal: str = ""
    replace: str | None = None
    """What a match becomes. Without it, a match is left to the Developer agent or a person."""

    @model_validator(mode="after")
    def _can_be_applied(self) -> Self:
        try:
            pattern = re.compile(self.forbid, re.MULTILINE)
            pattern.sub(self.replace or "", "")
        except (re.error, IndexError) as error:
            raise ValueError(f"`forbid` or `replace` is not a valid regular expression: {error}") from error
        return self

    def fixer(self) -> Fixer:
        return Fixer(self._apply, re.compile(self.forbid, re.MULTILINE), self.files)

    def _apply(self, document: Document) -> None:
        pattern, rule = re.compile(self.forbid, re.MULTILINE), document.job.rule
        if self.replace is not None:
            replaced = pattern.sub(self.replace, document.text)
            if not pattern.search(replaced):  # Otherwise each migration would change the file again.
                document.text = replaced
                return
        for match in pattern.finditer(document.text):
            proposal = self.proposal or f"Follow the rule: {rule.title}."
            document.leftover(document.line_at(match.start()), rule.reason, proposal)
