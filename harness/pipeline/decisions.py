"""Records what a person decides. Nothing else calls these."""

import getpass
import shutil
import subprocess
from datetime import UTC, datetime
from typing import Literal

from harness.pipeline.board import Board
from harness.records.dossier import Decision, Dossier, State
from harness.records.errors import SetupError
from harness.records.findings import Standing
from harness.records.progress import Waiver


def reviewer() -> str:
    """The name that the person commits under, or else their login."""
    if git := shutil.which("git"):
        answer = subprocess.run([git, "config", "user.name"], capture_output=True, text=True, check=False)
        if name := answer.stdout.strip():
            return name
    return getpass.getuser()


def decision_on(dossier: Dossier, choice: Literal["approve", "reject"], reason: str, by: str) -> Decision:
    path, reason = dossier.unit.path, reason.strip()
    if dossier.state is State.PENDING:
        raise SetupError(
            f"{path} has not been through the pipeline as it now stands. "
            f"Run `dag-harness migrate --batch {dossier.batch}` first."
        )
    if not dossier.digest:
        raise SetupError(f"{path} has no candidate to decide on. {dossier.causes[0].detail}")
    if not reason and choice == "reject":
        raise SetupError(f"Rejecting {path} takes a reason.")
    if not reason and dossier.causes:
        raise SetupError(
            f"{path} needs a person ({dossier.causes[0].root}). Approving it takes --reason TEXT."
        )
    despite = tuple(dict.fromkeys(cause.root for cause in dossier.causes))
    return Decision(choice=choice, by=by, at=_now(), digest=dossier.digest, reason=reason, despite=despite)


def record(board: Board, path: str, decision: Decision) -> None:
    board.write(path, "gate", {"decisions": (*board[path].decisions, decision)})


def accept_difference(board: Board, dossier: Dossier, check_id: str, reason: str) -> None:
    differences = dossier.evidence.differences if dossier.evidence else ()
    _waive(board, dossier, "difference", [check.id for check in differences], check_id, reason)


def dismiss_finding(board: Board, dossier: Dossier, finding_id: str, reason: str) -> None:
    own = [finding for finding in dossier.findings if finding.path in dossier.candidate.files]
    known = [finding.id for finding in own if finding.by_model and finding.standing is Standing.OPEN]
    _waive(board, dossier, "model finding", known, finding_id, reason)


def _waive(board: Board, dossier: Dossier, kind: str, known: list[str], chosen: str, reason: str) -> None:
    path = dossier.unit.path
    if chosen not in known:
        raise SetupError(f"{path} has no open {kind} {chosen}. It has: {', '.join(known) or 'none'}.")
    if not reason.strip():
        raise SetupError("The reason cannot be empty.")
    waiver = Waiver(id=chosen, by=reviewer(), at=_now(), reason=reason.strip())
    board.write(path, "gate", {"waivers": (*board[path].waivers, waiver)})


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)
