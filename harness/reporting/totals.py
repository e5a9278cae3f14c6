"""Figures for a whole migration."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness.common.plain import count
from harness.records.claude import Usage
from harness.records.evidence import Coverage, Verdict
from harness.records.findings import Standing
from harness.records.review import Author
from harness.records.status import State, UnitStatus
from harness.reporting.diffs import diffs_of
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


def progress_by_batch(statuses: Sequence[UnitStatus]) -> dict[int, Counter[State]]:
    batches: dict[int, Counter[State]] = defaultdict(Counter)
    for status in statuses:
        batches[status.batch][status.state] += 1
    return dict(sorted(batches.items()))


def catches(statuses: Sequence[UnitStatus]) -> list[Catch]:
    """In how many units each layer found something, and of which kinds."""
    units, kinds = Counter[str](), defaultdict[str, Counter[str]](Counter)
    for status in statuses:
        caught = sorted(set(_caught_in(status)))
        units.update({layer for layer, _ in caught})
        for layer, kind in caught:
            kinds[layer][kind] += 1
    return [Catch(layer, units[layer], kinds[layer].most_common()) for layer in LAYERS]


def model_findings(statuses: Sequence[UnitStatus]) -> dict[str, int]:
    # By id, because each user of a helper inherits that helper's findings.
    standings = {each.id: each.standing for status in statuses for each in status.findings if each.by_model}
    tally = Counter(standings.values())
    refuted = {each.value: tally[each] for each in (Standing.REFUTED_BY_SKEPTIC, Standing.REFUTED_BY_PERSON)}
    return {"raised": len(standings), **refuted, "genuine": tally[Standing.OPEN]}


def interventions(statuses: Sequence[UnitStatus]) -> Iterator[Intervention]:
    """Where a person rejected, changed or overruled the pipeline's work."""
    for status in statuses:
        path = status.unit.path
        for decision in status.decisions:
            if decision.choice == "reject" or decision.despite:
                action = "rejected" if decision.choice == "reject" else "approved despite findings"
                yield Intervention(path, action, decision.by, decision.reason)
        if _has_change_by(status, Author.PERSON):
            lines = [line for diff in diffs_of(status) for hunk in diff.hunks for line in hunk.changed]
            theirs = sum(any(each.author is Author.PERSON for each in line.made_by) for line in lines)
            yield Intervention(path, "edited by hand", "", f"{count(theirs, 'line')} of the diff")
        for check in checks_of(status, Verdict.ACCEPTED):
            if check.note.startswith("accepted by "):
                by, _, reason = check.note.removeprefix("accepted by ").partition(": ")
                yield Intervention(path, "accepted a difference", by, reason)
        for finding in status.findings:
            if finding.standing is Standing.REFUTED_BY_PERSON:
                by, _, reason = finding.refutation.partition(": ")
                yield Intervention(path, "dismissed a finding", by, reason)


def coverage(statuses: Sequence[UnitStatus]) -> Coverage:
    """A shared unit's coverage is that of its users over again, so it is left out."""
    own = [status.evidence.coverage for status in statuses if status.evidence and not status.proved_through]
    return Coverage(**{name: sum(getattr(each, name) for each in own) for name in Coverage.model_fields})


def cost_by_role(statuses: Sequence[UnitStatus]) -> dict[str, str]:
    calls = paid_calls(statuses)
    by_role: dict[str, list[Usage]] = defaultdict(list)
    for call in calls:
        by_role[call.role].append(call)
    return {role: cost_in_words(own) for role, own in [*sorted(by_role.items()), ("total", calls)] if own}


def _caught_in(status: UnitStatus) -> Iterator[tuple[str, str]]:
    for finding in status.findings:
        if finding.standing is Standing.OPEN and finding.path in status.candidate.files:
            yield (
                ("Developer", finding.rule)
                if finding.raised_by == "developer"
                else ("Manager", finding.raised_by)
            )
    for check in checks_of(status, Verdict.DIFFERS):
        yield "QA", check.area
    if status.evidence and status.evidence.no_baseline:
        yield "QA", "no baseline"
    if _has_change_by(status, *REPAIRERS):
        yield "QA", "sent for repair"
        yield "Repair loop", "mended" if status.evidence and status.evidence.passed else "not mended"
    if any(decision.choice == "reject" for decision in status.decisions):
        yield "Person", "rejected"
    if _has_change_by(status, Author.PERSON):
        yield "Person", "edited by hand"


def _has_change_by(status: UnitStatus, *authors: Author) -> bool:
    return any(change.author in authors for change in status.candidate.review.changes)
