"""The proof levels of what `check` has examined."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from harness.qa.proof import levels
from harness.records.evidence import Evidence
from harness.records.proof import DemandedProof, FileLines, LineProof


class CheckedFile(NamedTuple):
    evidence: Evidence
    proof: LineProof
    shortfalls: list[str]
    """Why its proof level is not enough. Empty beside a difference, which comes first."""

    @property
    def passed(self) -> bool:
        return self.evidence.passed and not self.shortfalls


def with_proofs(found: Mapping[str, Evidence], demanded: DemandedProof) -> dict[str, CheckedFile]:
    """A helper gets an entry of its own if it has a fault or an unchecked line that no DAG can reach."""
    users: dict[str, list[Evidence]] = defaultdict(list)
    for evidence in found.values():
        for path in evidence.shared_files if evidence.passed else ():
            users[path].append(evidence)

    def others(path: str) -> list[FileLines]:
        return levels.runs_of(path, users.get(path, ()))

    def checked(evidence: Evidence, proof: LineProof) -> CheckedFile:
        details = [detail for _, detail in levels.shortfall(proof, demanded)]
        return CheckedFile(evidence, proof, details if evidence.passed else [])

    files = {
        path: checked(evidence, levels.proof_of_dag(evidence, others)) for path, evidence in found.items()
    }
    for path, passed in sorted(users.items()):
        faults = tuple(levels.faults_of_helper(path, passed))
        helper = checked(Evidence(checks=faults), levels.proof_of_helper([path], passed))
        if not helper.passed and (path not in files or files[path].passed):
            files[path] = helper
    return files
