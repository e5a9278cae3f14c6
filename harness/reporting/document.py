"""The review document of one unit. It holds no clock time or machine path: a rerun gives the same bytes."""

import shlex
from collections import Counter, defaultdict

from harness.records.dossier import Dossier, Proof
from harness.records.evidence import Area, Check, Verdict
from harness.records.findings import Finding, Standing
from harness.records.review import Change
from harness.reporting import summary
from harness.reporting.diffs import FileDiff, diffs_of, size_of
from harness.reporting.graphs import Picture, mermaid, pictures_of, run_in_words, undrawn
from harness.reporting.markdown import blocks, bullets, code, fenced, folded, lines, prose, section, table
from harness.reporting.plain import count, some

FIRST_SCREEN = 6
"""Items of one list. The rest are folded."""
LONGEST_POINT = 400
LONGEST_VALUE = 600


def render_document(dossier: Dossier) -> str:
    diffs = diffs_of(dossier)
    parts = (
        _first_screen(dossier, diffs),
        _developer(dossier, diffs),
        _manager(dossier),
        _qa(dossier),
        _sign_off(dossier),
        _provenance(dossier),
        section("## Diff", *(fenced(diff.unified(), "diff") for diff in diffs)),
    )
    return blocks(*parts) + "\n"


def _first_screen(dossier: Dossier, diffs: list[FileDiff]) -> str:
    review = dossier.candidate.review
    attention = [
        lines(
            f"**{concern.layer}:** {prose(concern.text, LONGEST_POINT)}"
            + (concern.id and f" (id `{concern.id}`)"),
            concern.proposal and f"**Proposal:** {prose(concern.proposal)}",
        )
        for concern in summary.concerns_of(dossier)
    ]
    by_model = sum(change.author in summary.MODELS for change in review.changes)
    changed = f"{count(len(review.changes), 'change')} ({size_of(diffs)} lines)" if diffs else "No change"
    layers = (
        f"**Developer:** {changed}{f', {by_model} by a model' * bool(by_model)}; {dossier.engine} engine.",
        f"**Manager:** {summary.findings_in_brief(dossier)}",
        f"**QA:** {summary.evidence_in_brief(dossier)}",
    )
    return blocks(
        f"# {code(dossier.unit.path)}",
        f"**Verdict: {dossier.state}.** {prose(summary.verdict_of(dossier))}",
        bullets(layers),
        section("## Needs attention", _leading(attention)),
        section(
            "## Not exercised",
            _leading([prose(gap, LONGEST_POINT) for gap in summary.not_exercised(dossier)]),
        ),
        section("## Worth knowing", bullets(map(prose, review.notices))),
    )


def _leading(items: list[str]) -> str:
    rest = items[FIRST_SCREEN:]
    return blocks(bullets(items[:FIRST_SCREEN]), folded(f"{len(rest)} more", bullets(rest)))


def _developer(dossier: Dossier, diffs: list[FileDiff]) -> str:
    review = dossier.candidate.review
    leftovers = [finding for finding in dossier.findings if finding.raised_by == "developer"]
    return blocks(
        "## Changes (Developer)",
        bullets(map(_change, review.changes))
        or ("No change is described." if diffs else "Nothing was changed."),
        section("### Left for a person", bullets(map(_finding, leftovers))),
        section("### Decisions", bullets(map(prose, review.decisions))),
        section("### Validated by the Developer", bullets(map(prose, review.validated))),
        section("### Not validated by the Developer", bullets(map(prose, review.not_validated))),
        section("### Claims", _claims(dossier.proofs)),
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


def _manager(dossier: Dossier) -> str:
    findings = [finding for finding in dossier.findings if finding.raised_by != "developer"]
    audits = f"Audits that answered: {', '.join(dossier.audits) or 'none'}."
    dismissable = any(finding.by_model and finding.standing is Standing.OPEN for finding in findings)
    return blocks(
        "## Findings (Manager)",
        f"The Manager read the code and the section above, and ran nothing. {audits}",
        bullets(map(_finding, findings)) or "No findings.",
        f"To mark a model's finding as wrong: {_command('dismiss', dossier)}" * dismissable,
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


def _qa(dossier: Dossier) -> str:
    if not (evidence := dossier.evidence):
        return blocks("## Evidence (QA)", "QA has not run on the candidate as it stands.")
    tally = Counter((check.area, check.verdict) for check in evidence.checks)
    areas = {area: [tally[area, verdict] for verdict in Verdict] for area in Area}
    totals = [(area, *(str(each or "") for each in row)) for area, row in areas.items() if any(row)]
    gaps = [(code(check.where), prose(check.note)) for check in evidence.with_verdict(Verdict.NOT_EXERCISED)]
    repairs = [
        (str(number), str(len(run.failures)), prose(run.triage))
        for number, run in enumerate(dossier.qa_runs, 1)
    ]
    versions = f"Airflow {dossier.legacy_version} and {dossier.target_version}"
    return blocks(
        "## Evidence (QA)",
        f"QA compares the code on {versions}. It sees nothing of this document.",
        f"**No baseline:** {prose(evidence.no_baseline)}" if evidence.no_baseline else "",
        f"Proved through {some([*map(code, dossier.proved_through)], 10)}." * bool(dossier.proved_through),
        table(("Area", *(verdict.capitalize() for verdict in Verdict)), totals),
        section(
            "### Differences",
            _comparisons(evidence.differences),
            f"To accept one: {_command('accept', dossier)}" * bool(evidence.differences),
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


def _sign_off(dossier: Dossier) -> str:
    rows = [
        (
            decision.choice,
            prose(decision.by),
            code(decision.digest[:12]) + " (an earlier candidate)" * (decision.digest != dossier.digest),
            prose(decision.reason),
        )
        for decision in dossier.decisions
    ]
    return section("## Sign-off (person)", table(("Decision", "By", "Bound to", "Reason"), rows))


def _provenance(dossier: Dossier) -> str:
    route, unit = dossier.route, dossier.unit
    facts = {
        "Migration": f"Airflow {dossier.legacy_version} to {dossier.target_version}",
        "Skill": code(dossier.skill),
        "Batch": str(dossier.batch),
        "Files": ", ".join(map(code, dossier.candidate.files or unit.files)),
        "Uses": ", ".join(map(code, unit.helpers)),
        "Engine": dossier.engine,
        "Route": f"{route.path} path, {route.risk} risk: {prose(route.reason)}" if route else "",
        "Adopted defaults": ", ".join(map(code, dossier.adopted)) or "none",
        "Tokens": summary.cost_in_words(summary.paid_calls([dossier])),
    }
    return blocks(
        "## How it was made", bullets(f"**{name}:** {fact}" for name, fact in facts.items() if fact)
    )


def _command(name: str, dossier: Dossier) -> str:
    return code(f"dag-harness {name} {shlex.quote(dossier.unit.path)} ID --reason TEXT")
