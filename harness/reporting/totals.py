"""Figures for a whole migration."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness.records.claude import Usage
from harness.records.dossier import Dossier, State
from harness.records.evidence import Coverage, Verdict
from harness.records.findings import Standing
from harness.records.review import Author
from harness.reporting.diffs import diffs_of
from harness.reporting.plain import count
from harness.reporting.summary import checks_of, cost_in_words, paid_calls

LAYERS = ("Developer", "Manager", "QA", "Repair loop", "Person")
REPAIRERS = (Author.MANAGER, Author.BUG_FIX)


class Catch(NamedTuple):
    layer: str
    units: int
    kinds: list[tuple[str, int]]


class Intervention(NamedTuple):
    path: str
    action: str
    by: str
    reason: str


def progress_by_batch(dossiers: Sequence[Dossier]) -> dict[int, Counter[State]]:
    batches: dict[int, Counter[State]] = defaultdict(Counter)
    for dossier in dossiers:
        batches[dossier.batch][dossier.state] += 1
    return dict(sorted(batches.items()))


def catches(dossiers: Sequence[Dossier]) -> list[Catch]:
    """In how many units each layer found something, and of which kinds."""
    units, kinds = Counter[str](), defaultdict[str, Counter[str]](Counter)
    for dossier in dossiers:
        caught = sorted(set(_caught_in(dossier)))
        units.update({layer for layer, _ in caught})
        for layer, kind in caught:
            kinds[layer][kind] += 1
    return [Catch(layer, units[layer], kinds[layer].most_common()) for layer in LAYERS]


def model_findings(dossiers: Sequence[Dossier]) -> dict[str, int]:
    # By id, because each user of a helper inherits that helper's findings.
    standings = {each.id: each.standing for dossier in dossiers for each in dossier.findings if each.by_model}
    tally = Counter(standings.values())
    refuted = {each.value: tally[each] for each in (Standing.REFUTED_BY_SKEPTIC, Standing.REFUTED_BY_PERSON)}
    return {"raised": len(standings), **refuted, "genuine": tally[Standing.OPEN]}


def interventions(dossiers: Sequence[Dossier]) -> Iterator[Intervention]:
    """Where a person rejected, changed or overruled the pipeline's work."""
    for dossier in dossiers:
        path = dossier.unit.path
        for decision in dossier.decisions:
            if decision.choice == "reject" or decision.despite:
                action = "rejected" if decision.choice == "reject" else "approved despite findings"
                yield Intervention(path, action, decision.by, decision.reason)
        if _has_change_by(dossier, Author.PERSON):
            lines = [line for diff in diffs_of(dossier) for hunk in diff.hunks for line in hunk.changed]
            theirs = sum(any(each.author is Author.PERSON for each in line.made_by) for line in lines)
            yield Intervention(path, "edited by hand", "", f"{count(theirs, 'line')} of the diff")
        for check in checks_of(dossier, Verdict.ACCEPTED):
            if check.note.startswith("accepted by "):
                by, _, reason = check.note.removeprefix("accepted by ").partition(": ")
                yield Intervention(path, "accepted a difference", by, reason)
        for finding in dossier.findings:
            if finding.standing is Standing.REFUTED_BY_PERSON:
                by, _, reason = finding.refutation.partition(": ")
                yield Intervention(path, "dismissed a finding", by, reason)


def coverage(dossiers: Sequence[Dossier]) -> Coverage:
    """A shared unit's coverage is that of its users over again, so it is left out."""
    own = [
        dossier.evidence.coverage for dossier in dossiers if dossier.evidence and not dossier.proved_through
    ]
    return Coverage(**{name: sum(getattr(each, name) for each in own) for name in Coverage.model_fields})


def cost_by_role(dossiers: Sequence[Dossier]) -> dict[str, str]:
    calls = paid_calls(dossiers)
    by_role: dict[str, list[Usage]] = defaultdict(list)
    for call in calls:
        by_role[call.role].append(call)
    return {role: cost_in_words(own) for role, own in [*sorted(by_role.items()), ("total", calls)] if own}


def _caught_in(dossier: Dossier) -> Iterator[tuple[str, str]]:
    for finding in dossier.findings:
        if finding.standing is Standing.OPEN and finding.path in dossier.candidate.files:
            yield (
                ("Developer", finding.rule)
                if finding.raised_by == "developer"
                else ("Manager", finding.raised_by)
            )
    for check in checks_of(dossier, Verdict.DIFFERS):
        yield "QA", check.area
    if dossier.evidence and dossier.evidence.no_baseline:
        yield "QA", "no baseline"
    if _has_change_by(dossier, *REPAIRERS):
        yield "QA", "sent for repair"
        yield "Repair loop", "mended" if dossier.evidence and dossier.evidence.passed else "not mended"
    if any(decision.choice == "reject" for decision in dossier.decisions):
        yield "Person", "rejected"
    if _has_change_by(dossier, Author.PERSON):
        yield "Person", "edited by hand"


def _has_change_by(dossier: Dossier, *authors: Author) -> bool:
    return any(change.author in authors for change in dossier.candidate.review.changes)
