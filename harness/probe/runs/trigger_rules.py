"""What the scheduler does with a task once all its upstream tasks have ended."""

from __future__ import annotations

from collections import Counter
from typing import Iterable

RUN, SKIPPED, UPSTREAM_FAILED = None, "skipped", "upstream_failed"


def outcome(rule: str, upstream: Iterable[str]) -> str | None:
    """None if the task runs, or else the state that it gets."""
    count = Counter(state for state in upstream if state != "removed")
    total, success, skipped = sum(count.values()), count["success"], count[SKIPPED]
    failed = count["failed"] + count[UPSTREAM_FAILED]
    if not total:
        return RUN
    without_success = SKIPPED if skipped == total else UPSTREAM_FAILED
    none_failed = UPSTREAM_FAILED if failed else RUN
    one_success = RUN if success else without_success
    return {
        "all_success": none_failed or (SKIPPED if skipped else RUN),
        "all_failed": RUN if failed == total else SKIPPED,
        "all_skipped": RUN if skipped == total else SKIPPED,
        "one_success": one_success,
        "one_failed": RUN if failed else SKIPPED,
        "one_done": RUN if success or count["failed"] else SKIPPED,
        "none_failed": none_failed,
        "none_failed_min_one_success": none_failed or one_success,
        "none_failed_or_skipped": none_failed or one_success,
        "none_skipped": SKIPPED if skipped else RUN,
        "all_done_min_one_success": SKIPPED if skipped else one_success,
        "all_done_setup_success": one_success,
    }.get(rule, RUN)
