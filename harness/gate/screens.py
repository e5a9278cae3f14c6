"""What the prompt shows. Whatever colour says is said in words or signs too."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from rich.console import RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from harness.common.plain import count, one_line, printable
from harness.gate.novelty import Novelty
from harness.records.evidence import Verdict
from harness.records.review import Change
from harness.records.status import State, UnitStatus
from harness.reporting import summary
from harness.reporting.diffs import Hunk, Line, diffs_of

Labeller = Callable[[Change], str | None]
Row = tuple[str, str, str]
"""A label, its style, and the text beside it."""

MOST_POINTS = 5
MOST_DIFF_LINES = 60
LONGEST_POINT = 500
LABEL_WIDTH = 9
LABEL_STYLES = {"model": "bold magenta", "unproven": "bold yellow", "by hand": "bold cyan", "new": "bold"}
LINE_FLAGS = {"model": "M", "unproven": "?", "by hand": "H"}
SIGN_STYLES = {"+": "green", "-": "red", " ": "dim"}
VERDICT_STYLES = {
    Verdict.DIFFERS: "bold red",
    Verdict.NOT_EXERCISED: "yellow",
    Verdict.ACCEPTED: "cyan",
    Verdict.SAME: "green",
}


def overview(status: UnitStatus, position: int, total: int, novelty: Novelty) -> Iterator[RenderableType]:
    label = partial(novelty.label, status)
    yield Text()
    yield Rule(Text(f"{position} of {total}, batch {status.batch}", "bold"), align="left", style="dim")
    yield Text(one_line(status.unit.path), "bold")
    style = "bold green" if status.state is State.READY else "bold yellow"
    yield Text.assemble((status.state, style), ": ", summary.verdict_of(status))
    yield from _section("Needs attention", _leading(list(_concerns(status))))
    yield from _section(
        "Not exercised", _leading([("-", "", gap) for gap in summary.not_exercised(status)]), 1
    )
    yield from _section("Worth knowing", _notices(status, novelty), 1)
    yield from _section("Checked by", _layers(status))
    yield from _section("Changes", list(_changes(status, label)) or [("none", "dim", "Nothing was changed.")])
    lines = list(_diff_rows(status, label, fold=True))
    if lines:
        yield Text()
        yield _diff_table(lines[:MOST_DIFF_LINES])
    if rest := lines[MOST_DIFF_LINES:]:
        yield Text(f"{count(len(rest), 'more line')} of the diff: d shows them.", "bold yellow")


def full_diff(status: UnitStatus, novelty: Novelty) -> Iterator[RenderableType]:
    lines = list(_diff_rows(status, partial(novelty.label, status), fold=False))
    yield _diff_table(lines) if lines else Text("Nothing was changed.")


def evidence(status: UnitStatus) -> Iterator[RenderableType]:
    yield Text(summary.evidence_in_brief(status), "bold")
    for verdict, style in VERDICT_STYLES.items():
        checks = summary.checks_of(status, verdict)
        rows = [
            (check.id if verdict is Verdict.DIFFERS else check.area, style, str(check).removesuffix(": "))
            for check in checks
        ]
        yield from _section(verdict.capitalize(), rows, width=13, longest=None)
    stand_ins = status.evidence.stand_ins if status.evidence else ()
    yield from _section("Stand-ins", [("-", "", each) for each in stand_ins], 1, longest=None)


def _concerns(status: UnitStatus) -> Iterator[Row]:
    for concern in summary.concerns_of(status):
        yield concern.layer, "bold yellow", f"[{concern.id}] " * bool(concern.id) + concern.text
        if concern.proposal:
            yield "", "", f"Proposal: {concern.proposal}"


def _notices(status: UnitStatus, novelty: Novelty) -> list[Row]:
    new = novelty.new_notices(status)
    rows = [("-", "", notice) for notice in new]
    if known := len(status.candidate.review.notices) - len(new):
        rows.append(
            ("-", "dim", f"{count(known, 'notice')} that you have read before: o opens the document.")
        )
    return rows


def _layers(status: UnitStatus) -> list[Row]:
    through = f" Proved through {count(len(status.proved_through), 'DAG')}." * bool(status.proved_through)
    accepted = summary.by_reason(summary.checks_of(status, Verdict.ACCEPTED))
    return [
        ("Manager", "", summary.findings_in_brief(status)),
        ("QA", "", summary.evidence_in_brief(status) + through),
        *_leading([("accepted", "cyan", line) for line in accepted]),
    ]


def _changes(status: UnitStatus, label: Labeller) -> Iterator[Row]:
    changes = status.candidate.review.changes
    for wanted, style in LABEL_STYLES.items():
        for change in changes:
            if label(change) == wanted:
                first, *others = (part.replace("`", "") for part in summary.parts_of(change))
                yield wanted, style, first
                yield from (("", "", part) for part in others)
    if known := sum(not label(change) for change in changes):
        yield "folded", "dim", f"{count(known, 'proven change')} of a kind that you approved: d shows all."


def _leading(rows: list[Row]) -> list[Row]:
    starts = [index for index, (label, _, _) in enumerate(rows) if label]
    if len(starts) <= MOST_POINTS:
        return rows
    return [
        *rows[: starts[MOST_POINTS]],
        ("", "", f"and {len(starts) - MOST_POINTS} more: o opens the document"),
    ]


def _section(
    heading: str, rows: list[Row], width: int = LABEL_WIDTH, longest: int | None = LONGEST_POINT
) -> Iterator[RenderableType]:
    if rows:
        grid = Table.grid(padding=(0, 1))
        grid.add_column(width=1)
        grid.add_column(min_width=width, no_wrap=True)
        grid.add_column(overflow="fold")
        for label, style, text in rows:
            grid.add_row("", Text(label, style), Text(one_line(text, longest), style * (style == "dim")))
        yield Text(f"\n{heading}", "bold")
        yield grid


def _diff_rows(status: UnitStatus, label: Labeller, fold: bool) -> Iterator[tuple[Text, Text]]:
    flags_used = set()
    for diff in diffs_of(status, context=1 if fold else 3):
        hunks = [hunk for hunk in diff.hunks if not (fold and _is_familiar(hunk, label))]
        if hunks:
            yield Text(), Text(one_line(diff.path), "bold")
        for number, hunk in enumerate(hunks):
            if number:
                yield Text("...", "dim"), Text()
            for line in hunk.lines:
                flagged = _flagged(line, label)
                flags_used.add(flagged)
                flag = (LINE_FLAGS[flagged], LABEL_STYLES[flagged]) if flagged else " "
                style = SIGN_STYLES[line.sign] + " bold" * bool(flagged)
                gutter = Text.assemble(flag, (f"{line.new or '':>4} ", "dim"), (line.sign, style))
                yield gutter, Text(printable(line.text).expandtabs(4), style)
    if legend := [f"{flag} {meaning}" for meaning, flag in LINE_FLAGS.items() if meaning in flags_used]:
        yield Text(), Text(f"({', '.join(legend)})", "dim")


def _is_familiar(hunk: Hunk, label: Labeller) -> bool:
    return all(
        line.made_by and not any(map(label, line.made_by)) for line in hunk.changed if line.text.strip()
    )


def _flagged(line: Line, label: Labeller) -> str | None:
    if line.sign != "+" or not line.text.strip():
        return None
    labels = set(map(label, line.made_by)) or {"unproven"}
    return next((meaning for meaning in LINE_FLAGS if meaning in labels), None)


def _diff_table(rows: Iterable[tuple[Text, Text]]) -> Table:
    grid = Table.grid(padding=(0, 1))
    grid.add_column(justify="right", no_wrap=True)
    grid.add_column(overflow="fold")
    for row in rows:
        grid.add_row(*row)
    return grid
