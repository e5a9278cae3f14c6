"""The front page of a batch, written to serve as the description of its pull request."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from urllib.parse import quote

from harness.common.plain import count, some
from harness.records.evidence import Verdict
from harness.records.status import State, UnitStatus
from harness.reporting import summary
from harness.reporting.markdown import blocks, bullets, code, prose, section, table
from harness.reporting.root_causes import rank


def render_index(batch: int, statuses: Sequence[UnitStatus]) -> str:
    first, states = statuses[0], Counter(status.state for status in statuses)
    tally = ", ".join(f"{states[state]} {state}" for state in State if states[state])
    causes = (f"{some([*map(code, cause.paths)])}: {prose(cause.root)}" for cause in rank(statuses))
    gaps = (
        f"{code(status.unit.path)}: {prose('; '.join(lines), 300)}"
        for status in statuses
        if (lines := summary.not_exercised(status))
    )
    made = (
        f"Engine: {', '.join(sorted({status.engine for status in statuses}))}.",
        f"Skill: {code(first.skill)}.",
        f"Adopted defaults: {', '.join(map(code, first.adopted)) or 'none'}.",
        f"Tokens: {summary.cost_in_words(summary.paid_calls(statuses))}.",
    )
    parts = (
        f"# Migrate batch {batch} from Airflow {first.legacy_version} to {first.target_version}",
        f"**{count(len(statuses), 'unit')}: {tally}.**",
        table(("Unit", "State", "Risk", "Changes", "Tasks executed", "Differences"), map(_row, statuses)),
        section("## Needs attention", bullets(causes)),
        section("## Not exercised", bullets(gaps)),
        section("## What changed", _changes(statuses)),
        section("## How it was made", bullets(made)),
    )
    return blocks(*parts) + "\n"


def _row(status: UnitStatus) -> tuple[str, ...]:
    path, evidence = status.unit.path, status.evidence
    has_document = status.state is not State.PENDING or status.candidate.files
    coverage = evidence.coverage if evidence else None
    executed = f"{coverage.executed} of {coverage.tasks}" if coverage and coverage.tasks else ""
    return (
        f"[{code(path)}]({quote(path)}.md)" if has_document else code(path),
        f"**{status.state}**" if status.state in (State.NEEDS_HUMAN, State.REJECTED) else status.state,
        status.route.risk if status.route else "",
        str(len(status.candidate.review.changes)),
        f"through {count(len(status.proved_through), 'DAG')}" if status.proved_through else executed,
        str(len(summary.checks_of(status, Verdict.DIFFERS))) if evidence else "",
    )


def _changes(statuses: Sequence[UnitStatus]) -> str:
    units, reasons = defaultdict(set), dict[tuple[str, str], str]()
    for status in statuses:
        for change in status.candidate.review.changes:
            units[change.rule, change.author.value].add(status.unit.path)
            reasons.setdefault((change.rule, change.author.value), change.reason)
    rows = (
        (code(rule), author, str(len(paths)), prose(reasons[rule, author]))
        for (rule, author), paths in sorted(units.items(), key=lambda item: (-len(item[1]), item[0]))
    )
    return table(("Rule", "By", "Units", "Why"), rows)
