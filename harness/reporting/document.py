"""The review document of one unit. It holds no clock time or machine path: a rerun gives the same bytes."""

import shlex
from collections import Counter, defaultdict

from harness.common.plain import count, some
from harness.records.evidence import Area, Check, Verdict
from harness.records.findings import Finding, Standing
from harness.records.review import Change
from harness.records.status import Proof, UnitStatus
from harness.reporting import summary
from harness.reporting.diffs import FileDiff, diffs_of, size_of
from harness.reporting.graphs import Picture, mermaid, pictures_of, run_in_words, undrawn
from harness.reporting.markdown import blocks, bullets, code, fenced, folded, lines, prose, section, table

FIRST_SCREEN = 6
"""Items of one list. The rest are folded."""
LONGEST_POINT = 400
LONGEST_VALUE = 600


def render_document(status: UnitStatus) -> str:
    diffs = diffs_of(status)
    parts = (
        _first_screen(status, diffs),
        _developer(status, diffs),
        _manager(status),
        _qa(status),
        _sign_off(status),
        _provenance(status),
        section("## Diff", *(fenced(diff.unified(), "diff") for diff in diffs)),
    )
    return blocks(*parts) + "\n"


def _first_screen(status: UnitStatus, diffs: list[FileDiff]) -> str:
    review = status.candidate.review
    attention = [
        lines(
            f"**{concern.layer}:** {prose(concern.text, LONGEST_POINT)}"
            + (concern.id and f" (id `{concern.id}`)"),
            concern.proposal and f"**Proposal:** {prose(concern.proposal)}",
        )
        for concern in summary.concerns_of(status)
    ]
    by_model = sum(change.author in summary.MODELS for change in review.changes)
    changed = f"{count(len(review.changes), 'change')} ({size_of(diffs)} lines)" if diffs else "No change"
    layers = (
        f"**Developer:** {changed}{f', {by_model} by a model' * bool(by_model)}; {status.engine} engine.",
        f"**Manager:** {summary.findings_in_brief(status)}",
        f"**QA:** {summary.evidence_in_brief(status)}",
    )
    return blocks(
        f"# {code(status.unit.path)}",
        f"**Verdict: {status.state}.** {prose(summary.verdict_of(status))}",
        bullets(layers),
        section("## Needs attention", _leading(attention)),
        section(
            "## Not exercised",
            _leading([prose(gap, LONGEST_POINT) for gap in summary.not_exercised(status)]),
        ),
        section("## Worth knowing", bullets(map(prose, review.notices))),
    )


def _leading(items: list[str]) -> str:
    rest = items[FIRST_SCREEN:]
    return blocks(bullets(items[:FIRST_SCREEN]), folded(f"{len(rest)} more", bullets(rest)))


def _developer(status: UnitStatus, diffs: list[FileDiff]) -> str:
    review = status.candidate.review
    leftovers = [finding for finding in status.findings if finding.raised_by == "developer"]
    return blocks(
        "## Changes (Developer)",
        bullets(map(_change, review.changes))
        or ("No change is described." if diffs else "Nothing was changed."),
        section("### Left for a person", bullets(map(_finding, leftovers))),
        section("### Decisions", bullets(map(prose, review.decisions))),
        section("### Validated by the Developer", bullets(map(prose, review.validated))),
        section("### Not validated by the Developer", bullets(map(prose, review.not_validated))),
        section("### Claims", _claims(status.proofs)),
    )


def _change(change: Change) -> str:
    source = f"<sub>{code(change.rule)} in {code(change.path)}, by the {change.author}</sub>"
    return lines(*map(prose, summary.parts_of(change)), f"*Why:* {prose(change.reason)}", source)


def _claims(proofs: tuple[Proof, ...]) -> str:
    checks = defaultdict(list)
    for proof in proofs:
        bearing = f"{count(len(proof.checks), 'check')} of {', '.join(proof.claim.areas)}"
        checks[proof.claim.text, proof.standing].append(bearing)
    rows = (
        (
            prose(text),
            standing if standing == "proven" else f"**{standing}**",
            prose(", ".join(dict.fromkeys(own))),
        )
        for (text, standing), own in checks.items()
    )
    return table(("The Developer claims", "Standing", "QA's evidence"), rows)


def _manager(status: UnitStatus) -> str:
    findings = [finding for finding in status.findings if finding.raised_by != "developer"]
    audits = f"Audits that answered: {', '.join(status.audits) or 'none'}."
    dismissable = any(finding.by_model and finding.standing is Standing.OPEN for finding in findings)
    return blocks(
        "## Findings (Manager)",
        f"The Manager read the code and the section above, and ran nothing. {audits}",
        bullets(map(_finding, findings)) or "No findings.",
        f"To mark a model's finding as wrong: {_command('dismiss', status)}" * dismissable,
    )


def _finding(finding: Finding) -> str:
    source = "a model" if finding.by_model else f"the {finding.raised_by} audit"
    facts = (
        code(finding.rule),
        f"raised by {source}" * (finding.raised_by != "developer"),
        f"id {code(finding.id)}" * finding.by_model,
    )
    return lines(
        f"{code(finding.place)}: {prose(finding.message)}",
        finding.proposal and f"**Proposal:** {prose(finding.proposal)}",
        f"**{finding.standing.capitalize()}:** {prose(finding.refutation)}"
        * (finding.standing is not Standing.OPEN),
        f"<sub>{', '.join(filter(None, facts))}</sub>",
    )


def _qa(status: UnitStatus) -> str:
    if not (evidence := status.evidence):
        return blocks("## Evidence (QA)", "QA has not run on the candidate as it stands.")
    tally = Counter((check.area, check.verdict) for check in evidence.checks)
    areas = {area: [tally[area, verdict] for verdict in Verdict] for area in Area}
    totals = [(area, *(str(each or "") for each in row)) for area, row in areas.items() if any(row)]
    gaps = [(code(check.where), prose(check.note)) for check in evidence.with_verdict(Verdict.NOT_EXERCISED)]
    repairs = [
        (str(number), str(len(run.failures)), prose(run.triage))
        for number, run in enumerate(status.qa_runs, 1)
    ]
    versions = f"Airflow {status.legacy_version} and {status.target_version}"
    return blocks(
        "## Evidence (QA)",
        f"QA compares the code on {versions}. It sees nothing of this document.",
        f"**No baseline:** {prose(evidence.no_baseline)}" if evidence.no_baseline else "",
        f"Proved through {some([*map(code, status.proved_through)], 10)}." * bool(status.proved_through),
        table(("Area", *(verdict.capitalize() for verdict in Verdict)), totals),
        section(
            "### Differences",
            _comparisons(evidence.differences),
            f"To accept one: {_command('accept', status)}" * bool(evidence.differences),
        ),
        section("### Accepted differences", _comparisons(evidence.with_verdict(Verdict.ACCEPTED))),
        folded("Each check that was not exercised", table(("Where", "Why"), gaps)),
        section("### Stand-ins, the same on both sides", _leading([*map(prose, evidence.stand_ins)])),
        section("### Versions other than those declared", _leading([*map(prose, evidence.departures)])),
        section("### Repair loop", table(("QA run", "Failures", "Then"), repairs * (len(repairs) > 1))),
        *map(_picture, pictures_of(evidence)),
        undrawn(evidence),
    )


def _comparisons(checks: tuple[Check, ...]) -> str:
    header, shown = ("Id", "Where", "Legacy", "Target", "Note"), 2 * FIRST_SCREEN
    rows = [
        (
            code(check.id),
            prose(check.where),
            code(check.expected, LONGEST_VALUE),
            code(check.actual, LONGEST_VALUE),
            prose(check.note, LONGEST_VALUE),
        )
        for check in checks
    ]
    return blocks(
        table(header, rows[:shown]), folded(f"{len(rows) - shown} more", table(header, rows[shown:]))
    )


def _picture(picture: Picture) -> str:
    rows = []
    for pair in picture.runs:
        before, after = run_in_words(pair.legacy), run_in_words(pair.target)
        marked = [new if new in (old, "") else f"**{new}**" for old, new in zip(before, after, strict=True)]
        if pair.differs:
            rows += [(str(pair.number), "before", *before), ("", "**after**", *marked)]
        else:
            rows.append((str(pair.number), "before and after", *before))
    return blocks(
        f"### DAG {code(picture.dag_id)}",
        f"{picture.caption}.",
        fenced(mermaid(picture), "mermaid") if picture.boxes else "",
        table(("Run", "Migration", "Fires (UTC)", "Logical date", "Data interval"), rows),
    )


def _sign_off(status: UnitStatus) -> str:
    rows = [
        (
            decision.choice,
            prose(decision.by),
            code(decision.digest[:12]) + " (an earlier candidate)" * (decision.digest != status.digest),
            prose(decision.reason),
        )
        for decision in status.decisions
    ]
    return section("## Sign-off (person)", table(("Decision", "By", "Bound to", "Reason"), rows))


def _provenance(status: UnitStatus) -> str:
    route, unit = status.route, status.unit
    facts = {
        "Migration": f"Airflow {status.legacy_version} to {status.target_version}",
        "Skill": code(status.skill),
        "Batch": str(status.batch),
        "Files": ", ".join(map(code, status.candidate.files or unit.files)),
        "Uses": ", ".join(map(code, unit.helpers)),
        "Engine": status.engine,
        "Route": f"{route.path} path, {route.risk} risk: {prose(route.reason)}" if route else "",
        "Adopted defaults": ", ".join(map(code, status.adopted)) or "none",
        "Tokens": summary.cost_in_words(summary.paid_calls([status])),
    }
    return blocks(
        "## How it was made", bullets(f"**{name}:** {fact}" for name, fact in facts.items() if fact)
    )


def _command(name: str, status: UnitStatus) -> str:
    return code(f"dag-harness {name} {shlex.quote(status.unit.path)} ID --reason TEXT")
