"""The pipeline, declared once: what each step reads and writes, and where it leads."""

from dataclasses import dataclass

INPUTS = {"spec", "legacy", "helpers", "candidate"}
"""Not written by any one step. The candidate is the newest revision, whoever wrote that."""


@dataclass(frozen=True)
class Node:
    name: str
    reads: tuple[str, ...]
    writes: tuple[str, ...]
    leads_to: tuple[str, ...] = ()
    needs_model: bool = False
    essential: bool = False
    """Nothing runs without it, so it cannot be turned off."""


def _audit(name: str, *, needs_model: bool = False) -> Node:
    reads = ("spec", "legacy", "helpers", "candidate")
    return Node(f"{name} audit", reads, (f"audits.{name}",), ("join",), needs_model)


AUDITS = (
    *map(_audit, ("skill", "security", "licences", "document")),
    _audit("model", needs_model=True),
    Node("ledger audit", ("legacy", "candidate"), ("audits.ledger", "patterns"), ("join",)),
)
NODES = (
    Node("fixers", ("spec", "legacy", "helpers"), ("draft",), ("route",), essential=True),
    Node("route", ("legacy", "draft"), ("route",), ("developer", "audits")),
    Node("developer", ("spec", "legacy", "helpers", "draft", "decisions"), ("reworks",), ("audits",), True),
    Node("audits", (), (), tuple(audit.name for audit in AUDITS), essential=True),
    *AUDITS,
    Node("join", tuple(audit.writes[0] for audit in AUDITS), ("join",), ("skeptic",), essential=True),
    Node("skeptic", ("legacy", "candidate", "audits.model"), ("challenge",), ("qa",), needs_model=True),
    Node("qa", ("legacy", "helpers", "candidate"), ("examination",), ("triage", "batch review")),
    Node("triage", ("spec", "candidate", "examination"), ("triage", "fixes"), ("audits", "bug-fix", "gate")),
    Node("bug-fix", ("candidate", "examination"), ("patches",), ("audits",), needs_model=True),
    Node("batch review", ("legacy", "candidate", "patterns"), ("batch_review",), ("gate",), needs_model=True),
    Node(
        "gate",
        ("candidate", "route", "join", "challenge", "batch_review", "examination", "triage"),
        ("decisions", "waivers", "hand_edits"),
        ("audits", "promote"),
        essential=True,
    ),
    Node("promote", ("candidate", "decisions"), ("promotion",), essential=True),
)
RUNNER = Node("runner", (), ("origin", "published", "fault", "usage"))
"""Bookkeeping around the steps."""
CLAIM_AUDIT = Node("claim audit", (), ("claim_audit",), needs_model=True)
"""No step of a migration: the `audit` command runs it."""


class DeclarationError(Exception):
    """The pipeline breaks its own declaration: a bug in the harness."""


@dataclass(frozen=True)
class Pipeline:
    nodes: tuple[Node, ...] = NODES
    off: frozenset[str] = frozenset()
    """Steps that are left out, to measure what they are worth."""

    def __post_init__(self) -> None:
        writers: dict[str, str] = {}
        for node in (*self.nodes, RUNNER, CLAIM_AUDIT):
            for field in node.writes:
                if writers.setdefault(field, node.name) != node.name:
                    raise DeclarationError(f"{field} has two writers: {writers[field]} and {node.name}")
        for node in self.nodes:
            if unwritten := set(node.reads) - INPUTS - writers.keys():
                raise DeclarationError(f"{node.name} reads what nothing writes: {sorted(unwritten)}")
        if unknown := self.off - {node.name for node in self.nodes if not node.essential}:
            raise DeclarationError(f"these cannot be turned off: {sorted(unknown)}")

    @property
    def edges(self) -> list[tuple[str, str]]:
        return [(node.name, following) for node in self.nodes for following in node.leads_to]

    def runs(self, name: str) -> bool:
        return name not in self.off

    def expected_audits(self, with_model: bool) -> tuple[str, ...]:
        return tuple(
            node.name.removesuffix(" audit")
            for node in self.nodes
            if "join" in node.leads_to and self.runs(node.name) and (with_model or not node.needs_model)
        )

    def check_write(self, name: str, fields: set[str]) -> None:
        node = next(node for node in (*self.nodes, RUNNER, CLAIM_AUDIT) if node.name == name)
        if undeclared := fields - set(node.writes):
            raise DeclarationError(f"{name} wrote {sorted(undeclared)}, which it does not declare")
