"""Settings and accounts of the `claude` engine."""

from harness.records.base import Record


class ClaudeSettings(Record):
    careful_path: bool = False
    """Send every unit to the Developer agent, also those that the fixers cover."""


class Usage(Record):
    """What one model call took."""

    role: str
    model: str
    input_tokens: int
    output_tokens: int
    cached_tokens: int = 0
    dollars: float = 0.0
