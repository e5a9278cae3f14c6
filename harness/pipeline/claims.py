"""Audits the wording of every claim against its proof, and keeps the findings with their units."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from harness.manager.claim_audit import Case
from harness.pipeline import briefs, disk
from harness.pipeline.agents import Agents
from harness.pipeline.board import Board
from harness.pipeline.declaration import CLAIM_AUDIT
from harness.pipeline.documents import write_reports
from harness.pipeline.dossiers import all_dossiers
from harness.records.dossier import Dossier, State
from harness.records.errors import ModelError, SetupError
from harness.records.findings import Finding
from harness.records.progress import Audit
from harness.records.settings import Engine
from harness.reporting.claims import ClaimReport

CLAIMS_IN_A_GROUP = 10
REPORT = "claims.md"


def audit(board: Board, engine: Engine) -> ClaimReport:
    """With `rules` no model reads the wording, and the report holds what an earlier audit found."""
    claiming = [dossier for dossier in all_dossiers(board) if dossier.proofs]
    if not claiming:
        raise SetupError("No migrated unit makes a claim yet, so there is nothing to audit.")
    unproved = (each.unit.path for each in claiming if each.state is State.PENDING or not each.evidence)
    gaps = dict.fromkeys(unproved, "QA has no evidence on it as it now stands.")
    due = [dossier for dossier in claiming if dossier.unit.path not in gaps]
    try:
        if engine == "claude":
            gaps |= _ask_auditors(board, due)
        else:
            unread = (each.unit.path for each in due if not _is_audited(board, each.unit.path))
            gaps |= dict.fromkeys(unread, "Only a model can judge wording: pass --engine claude.")
    finally:
        dossiers = write_reports(board)
    report = ClaimReport([dossier for dossier in dossiers if dossier.proofs], gaps)
    disk.write_text(board.workspace.reports / REPORT, report.render())
    return report


def _is_audited(board: Board, path: str) -> bool:
    done = board[path].claim_audit
    return done is not None and done.subject == board.audit_subject(path)


def _ask_auditors(board: Board, dossiers: Sequence[Dossier]) -> dict[str, str]:
    """Why each unit that was not audited in full was not. The others count all the same."""
    cases = [
        Case(briefs.for_manager(board, dossier.unit.path), proof, dossier.evidence)
        for dossier in dossiers
        if dossier.evidence
        for proof in dossier.proofs
    ]
    groups = [cases[start : start + CLAIMS_IN_A_GROUP] for start in range(0, len(cases), CLAIMS_IN_A_GROUP)]
    waiting = Counter(case.brief.unit.path for case in cases)
    found: dict[str, list[Finding]] = defaultdict(list)
    gaps: dict[str, str] = {}
    agents, pool = Agents(board), ThreadPoolExecutor(board.workspace.settings.claude.concurrency)
    try:
        for group, raised in [(group, pool.submit(agents.audit_claims, group)) for group in groups]:
            claims = Counter(case.brief.unit.path for case in group)
            try:
                for case, finding in raised.result():
                    found[finding.path] += agents.challenge(case.brief, [finding], case.checks)
            except ModelError as error:
                gaps |= dict.fromkeys(claims, str(error))
                continue
            waiting.subtract(claims)
            for path in (path for path in claims if not waiting[path]):
                result = Audit(subject=board.audit_subject(path), findings=tuple(found[path]))
                board.write(path, CLAIM_AUDIT.name, {"claim_audit": result})
    finally:
        pool.shutdown(cancel_futures=True)
    return gaps
