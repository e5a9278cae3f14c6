"""Notices when a reviewer is likely to have stopped reading. It only ever says so."""

from harness.common.plain import count

LONG_STRETCH_UNITS = 20
LONG_STRETCH_MINUTES = 45
HASTY_APPROVALS = 3
SECONDS_FOR_A_SCREEN = 2
SECONDS_PER_LINE = 0.15


class ReadingPace:
    def __init__(self) -> None:
        self._units = 0
        self._seconds = 0.0
        self._hasty = 0

    def note(self, approved: bool, seconds: float, lines: int) -> None:
        """One answer, how long it took, and how much there was to read for it."""
        self._units += 1
        self._seconds += seconds
        too_quick = seconds < SECONDS_FOR_A_SCREEN + lines * SECONDS_PER_LINE
        if approved and too_quick:
            self._hasty += 1
        else:
            self._hasty = 0

    def warning(self) -> str | None:
        """Each is given once; then its count starts again."""
        if self._hasty >= HASTY_APPROVALS:
            self._hasty = 0
            return f"Your last {HASTY_APPROVALS} approvals came faster than their screens can be read."
        if self._units >= LONG_STRETCH_UNITS or self._seconds >= LONG_STRETCH_MINUTES * 60:
            stretch = f"{count(self._units, 'unit')} in {count(round(self._seconds / 60), 'minute')}"
            self._units, self._seconds = 0, 0.0
            return f"That was a long stretch: {stretch}."
        return None
