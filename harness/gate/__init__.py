"""The fourth layer: a person, and a prompt that spares their attention."""

from harness.gate.order import riskiest_first
from harness.gate.prompt import PromptAnswer, SignOff

__all__ = ["PromptAnswer", "SignOff", "riskiest_first"]
