"""The fourth layer: a person, and a prompt that spares their attention."""

from harness.gate.order import riskiest_first
from harness.gate.prompt import Answer, SignOff

__all__ = ["Answer", "SignOff", "riskiest_first"]
