"""The one report on claims: each with its standing, and what the audit made of their wording."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from harness.common.plain import some
from harness.records.findings import CLAIM_AUDITOR, Finding, Standing
from harness.records.status import UnitStatus
from harness.reporting.markdown import blocks, bullets, code, prose, section, table


@dataclass(frozen=True)
class ClaimReport:
    statuses: Sequence[UnitStatus]
    unaudited: Mapping[str, str]
    """Why, for each unit whose wording no auditor has read in full."""

    @property
    def findings(self) -> list[Finding]:
        """Open ones first, and of those the gravest."""
        own = []
        for status in self.statuses:
            for finding in status.findings:
                if finding.raised_by == CLAIM_AUDITOR and finding.path == status.unit.path:
                    own.append(finding)
        return sorted(own, key=lambda finding: (finding.standing is not Standing.OPEN, -finding.severity))

    @property
    def standings(self) -> Counter[str]:
        return Counter(proof.standing for status in self.statuses for proof in status.proofs)

    @property
    def summary(self) -> list[str]:
        claims = self.standings
        findings = Counter(finding.standing for finding in self.findings)
        missing = sum(len(each.proofs) for each in self.statuses if each.unit.path in self.unaudited)
        return [
            f"Claims: {claims['proven']} proven, {claims['unproven']} unproven, "
            f"{claims['disproven']} disproven.",
            f"Wording audited: {claims.total() - missing} of {claims.total()}.",
            f"Findings: {findings.total()} raised, "
            f"{findings[Standing.REFUTED_BY_SKEPTIC]} refuted by the skeptic, "
            f"{findings[Standing.REFUTED_BY_PERSON]} refuted by the person, "
            f"{findings[Standing.OPEN]} genuine.",
        ]

    @property
    def gaps(self) -> list[str]:
        units: dict[str, list[str]] = defaultdict(list)
        for path, reason in self.unaudited.items():
            units[reason].append(path)
        return [f"{some(paths)}: {reason}" for reason, paths in units.items()]

    def render(self) -> str:
        rows = (
            (code(status.unit.path), prose(proof.claim.text), proof.standing, str(len(proof.checks)))
            for status in self.statuses
            for proof in status.proofs
        )
        body = blocks(
            "# Claims and their proofs",
            bullets(self.summary),
            section("## Not audited", bullets(map(prose, self.gaps))),
            section("## Findings", bullets(map(_finding, self.findings))),
            section("## Claims", table(("Unit", "Claim", "Standing", "Checks"), rows)),
        )
        return body + "\n"


def _finding(finding: Finding) -> str:
    heading = f"{code(finding.path)}, {finding.rule}, id {code(finding.id)}: {prose(finding.message)}"
    if finding.standing is Standing.OPEN:
        return blocks(heading, f"**True wording:** {prose(finding.proposal)}")
    return blocks(heading, f"**{finding.standing.capitalize()}:** {prose(finding.refutation)}")
