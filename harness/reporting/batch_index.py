"""The front page of a batch, written to serve as the description of its pull request."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from urllib.parse import quote

from harness.records.dossier import Dossier, State
from harness.records.evidence import Verdict
from harness.reporting import summary
from harness.reporting.markdown import blocks, bullets, code, prose, section, table
from harness.reporting.plain import count, some
from harness.reporting.root_causes import rank


def render_index(batch: int, dossiers: Sequence[Dossier]) -> str:
    first, states = dossiers[0], Counter(dossier.state for dossier in dossiers)
    tally = ", ".join(f"{states[state]} {state}" for state in State if states[state])
    causes = (f"{some([*map(code, cause.paths)])}: {prose(cause.root)}" for cause in rank(dossiers))
    gaps = (
        f"{code(dossier.unit.path)}: {prose('; '.join(lines), 300)}"
        for dossier in dossiers
        if (lines := summary.not_exercised(dossier))
    )
    made = (
        f"Engine: {', '.join(sorted({dossier.engine for dossier in dossiers}))}.",
        f"Skill: {code(first.skill)}.",
        f"Adopted defaults: {', '.join(map(code, first.adopted)) or 'none'}.",
        f"Tokens: {summary.cost_in_words(summary.paid_calls(dossiers))}.",
    )
    parts = (
        f"# Migrate batch {batch} from Airflow {first.legacy_version} to {first.target_version}",
        f"**{count(len(dossiers), 'unit')}: {tally}.**",
        table(("Unit", "State", "Risk", "Changes", "Tasks executed", "Differences"), map(_row, dossiers)),
        section("## Needs attention", bullets(causes)),
        section("## Not exercised", bullets(gaps)),
        section("## What changed", _changes(dossiers)),
        section("## How it was made", bullets(made)),
    )
    return blocks(*parts) + "\n"


def _row(dossier: Dossier) -> tuple[str, ...]:
    path, evidence = dossier.unit.path, dossier.evidence
    has_document = dossier.state is not State.PENDING or dossier.candidate.files
    coverage = evidence.coverage if evidence else None
    executed = f"{coverage.executed} of {coverage.tasks}" if coverage and coverage.tasks else ""
    return (
        f"[{code(path)}]({quote(path)}.md)" if has_document else code(path),
        f"**{dossier.state}**" if dossier.state in (State.NEEDS_HUMAN, State.REJECTED) else dossier.state,
        dossier.route.risk if dossier.route else "",
        str(len(dossier.candidate.review.changes)),
        f"through {count(len(dossier.proved_through), 'DAG')}" if dossier.proved_through else executed,
        str(len(summary.checks_of(dossier, Verdict.DIFFERS))) if evidence else "",
    )


def _changes(dossiers: Sequence[Dossier]) -> str:
    units, reasons = defaultdict(set), dict[tuple[str, str], str]()
    for dossier in dossiers:
        for change in dossier.candidate.review.changes:
            units[change.rule, change.author.value].add(dossier.unit.path)
            reasons.setdefault((change.rule, change.author.value), change.reason)
    rows = (
        (code(rule), author, str(len(paths)), prose(reasons[rule, author]))
        for (rule, author), paths in sorted(units.items(), key=lambda item: (-len(item[1]), item[0]))
    )
    return table(("Rule", "By", "Units", "Why"), rows)
