"""What the workspace commands print."""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from rich.console import Console
from rich.text import Text

from harness.records.dossier import Dossier, State
from harness.reporting.plain import printable
from harness.reporting.root_causes import rank

MOST_ROOT_CAUSES = 10
STYLES = {
    State.PENDING: "dim",
    State.READY: "green",
    State.NEEDS_HUMAN: "yellow",
    State.APPROVED: "cyan",
    State.REJECTED: "red",
    State.PROMOTED: "blue",
}

console = Console(markup=False, highlight=False, emoji=False)


def say(message: str) -> None:
    """Progress goes to standard error, so that standard output stays fit for a pipe."""
    print(printable(message), file=sys.stderr, flush=True)


def show(text: str = "", style: str = "") -> None:
    console.print(Text(printable(text), style=style), soft_wrap=True)


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def shortened(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def show_unit(dossier: Dossier, prefix: str = "  ") -> None:
    line = Text.assemble(
        prefix, (f"{dossier.state:<12}", STYLES[dossier.state]), printable(dossier.unit.path)
    )
    if dossier.evidence and dossier.evidence.coverage.tasks and not dossier.causes:
        line.append(f"  {dossier.evidence.coverage}", style="dim")
    console.print(line, soft_wrap=True)
    if dossier.causes and dossier.state is State.NEEDS_HUMAN:
        first, *others = dossier.causes
        detail = " ".join(first.detail.split())[:300]
        show(" " * (len(prefix) + 2) + detail + (f" (and {len(others)} more)" if others else ""), "dim")


def show_tally(states: Iterable[State]) -> None:
    tally = Counter(states)
    parts = ", ".join(f"{tally[state]} {state}" for state in State if tally[state])
    show(f"{count(tally.total(), 'unit')}: {parts}", "bold")


def show_root_causes(
    dossiers: Sequence[Dossier], heading: str = "Left for a person, by files blocked"
) -> None:
    if ranked := rank(dossiers):
        show(f"\n{heading}", "bold")
        for cause in ranked[:MOST_ROOT_CAUSES]:
            show(f"  {len(cause.paths):>4}  {cause.root}")
        if rest := ranked[MOST_ROOT_CAUSES:]:
            show(f"        and {len(rest)} more; `dag-harness report` lists them all", "dim")
