"""Chooses between the quick path, on which the fixers' draft stands, and the careful one."""

from typing import Literal

from harness.records.briefs import DeveloperBrief
from harness.records.review import Candidate, Route

LEAST_CONFIDENCE = 0.7


def route(brief: DeveloperBrief, candidate: Candidate, careful: bool) -> Route:
    """`careful` is the setting that sends every unit down the careful path."""
    review, skill = candidate.review, brief.spec.skill
    risky = {rule.id for rule in skill.rules if rule.risky}
    applied = list(dict.fromkeys(change.rule for change in review.changes if change.rule in risky))
    risk: Literal["low", "medium"] = "medium" if applied else "low"
    if review.leftovers:
        rules = ", ".join(dict.fromkeys(finding.rule for finding in review.leftovers))
        return Route(path="careful", risk="high", reason=f"The fixers have no faithful rewrite for: {rules}.")
    if review.confidence < LEAST_CONFIDENCE:
        reason = f"Confidence is {review.confidence:g}, under {LEAST_CONFIDENCE}."
        return Route(path="careful", risk="high", reason=reason)
    if not skill.rules:
        return Route(path="careful", risk="high", reason="The skill has no rules, so no fixer can follow it.")
    if careful:
        return Route(path="careful", risk=risk, reason="The settings send every unit down the careful path.")
    if applied:
        reason = f"The fixers cover the unit. These rules bear on behaviour: {', '.join(applied)}."
    elif review.changes:
        reason = "The fixers cover the unit."
    else:
        reason = "No rule asks for a change."
    return Route(path="quick", risk=risk, reason=reason)
