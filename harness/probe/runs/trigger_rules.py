"""What the scheduler does with a task once all its upstream tasks have ended."""

from __future__ import annotations

from collections import Counter
from typing import Iterable

RUN, SKIPPED, UPSTREAM_FAILED = None, "skipped", "upstream_failed"

NEED_NO_FAILURE = ("all_success", "none_failed", "none_failed_min_one_success", "none_failed_or_skipped")
NEED_NO_SKIP = ("all_success", "none_skipped", "all_done_min_one_success")
NEED_A_SUCCESS = (
    "one_success",
    "none_failed_min_one_success",
    "none_failed_or_skipped",
    "all_done_min_one_success",
    "all_done_setup_success",
)


def outcome(rule: str, upstream: Iterable[str]) -> str | None:
    """None if the task runs, or else the state that it gets."""
    count = Counter(state for state in upstream if state != "removed")
    total, success, skipped = sum(count.values()), count["success"], count[SKIPPED]
    failed = count["failed"] + count[UPSTREAM_FAILED]
    if not total:
        return RUN
    if rule in NEED_NO_FAILURE and failed:
        return UPSTREAM_FAILED
    if rule in NEED_NO_SKIP and skipped:
        return SKIPPED
    if rule in NEED_A_SUCCESS and not success:
        return SKIPPED if skipped == total else UPSTREAM_FAILED
    is_met = {
        "all_failed": failed == total,
        "all_skipped": skipped == total,
        "one_failed": failed > 0,
        "one_done": success + count["failed"] > 0,
    }
    return RUN if is_met.get(rule, True) else SKIPPED
