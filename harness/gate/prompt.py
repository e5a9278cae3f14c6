"""The sign-off prompt. No answer is ever given by default."""

import sys
import time
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from rich.console import Console, Group, RenderableType
from rich.text import Text

from harness.common.plain import one_line
from harness.gate import screens
from harness.gate.history import ApprovalHistory
from harness.gate.pace import ReadingPace
from harness.records.status import UnitStatus
from harness.reporting.document import render_document
from harness.reporting.masked import masked_status

KEYS = {
    "a": "approve",
    "r": "reject",
    "s": "skip",
    "q": "quit",
    "d": "diff",
    "o": "document",
    "v": "evidence",
    "e": "edit",
}
MENU = "[d]iff in full  d[o]cument  e[v]idence  [e]dit and recheck"
QUESTION = "Sign off: [a]pprove [r]eject [s]kip [q]uit > "
NOT_DECIDED = "\nNothing was decided for this unit. Earlier answers are saved."


class PromptAnswer(NamedTuple):
    choice: Literal["approve", "reject", "skip", "quit", "edit"]
    reason: str = ""


class SignOff:
    """One session of one reviewer. `history` tells which kinds of change they have approved before."""

    def __init__(
        self,
        console: Console,
        reviewer: str,
        history: Iterable[UnitStatus],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._console = console
        self._history = ApprovalHistory(reviewer, history)
        self._pace = ReadingPace()
        self._clock = clock

    def ask(self, status: UnitStatus, position: int, total: int) -> PromptAnswer:
        status = masked_status(status)
        lines = self._show(screens.overview(status, position, total, self._history))
        if warning := self._pace.warning():
            self._say(
                f"\n{warning}\nTo stop here, answer q: `dag-harness review` goes on later.", "bold yellow"
            )
        shown_at = self._clock()
        try:
            answer = self._answer(status)
        except EOFError:
            self._say(NOT_DECIDED)
            return PromptAnswer("quit")
        except KeyboardInterrupt:
            self._say(NOT_DECIDED)
            raise
        if answer.choice != "edit":
            self._pace.note(answer.choice == "approve", self._clock() - shown_at, lines)
        if answer.choice == "approve":
            self._history.learn(status)
        return answer

    def _answer(self, status: UnitStatus) -> PromptAnswer:
        while True:
            self._say(f"\n{MENU}", "dim")
            typed = self._read(QUESTION).lower()
            match KEYS.get(typed, typed):
                case "approve" | "reject" if not status.digest:
                    self._say("There is no candidate to decide on. Mend the cause, then run `migrate` again.")
                case "approve" if not status.causes:
                    return PromptAnswer("approve")
                case "approve" | "reject" as choice:
                    why = "Why reject it?" if choice == "reject" else "It needs a person. Why approve it?"
                    if reason := self._read(f"{why} Reason: "):
                        return PromptAnswer(choice, reason)
                    self._say("That takes a reason, so nothing was decided.")
                case "skip" | "quit" | "edit" as choice:
                    return PromptAnswer(choice)
                case "diff":
                    self._show(screens.full_diff(status, self._history))
                case "document":
                    self._show([Text(render_document(status))])
                case "evidence":
                    self._show(screens.evidence(status))
                case _:
                    self._say("Nothing was decided. Type one of the letters in brackets, then Enter.")

    def _read(self, question: str) -> str:
        self._console.print(Text(question, "bold"), end="", soft_wrap=True)
        line = sys.stdin.readline()
        if not line:
            raise EOFError
        enter_was_echoed = sys.stdin.isatty() and self._console.is_terminal
        if not enter_was_echoed:
            self._console.print()
        return one_line(line.strip())

    def _show(self, parts: Iterable[RenderableType]) -> int:
        """Returns the number of lines. They lose their padding, which would wrap when the window shrinks."""
        lines = []
        for segments in self._console.render_lines(Group(*parts), pad=False):
            line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
            line.rstrip()
            lines.append(line)
        self._console.print(Text("\n").join(lines), soft_wrap=True)
        return len(lines)

    def _say(self, text: str, style: str = "") -> None:
        self._console.print(Text(text, style))
