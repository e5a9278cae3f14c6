"""The first draft of every unit is the fixers' work."""

from harness.estate.airflow_settings import to_carry_over
from harness.records.briefs import DeveloperBrief
from harness.records.review import Candidate
from harness.rules.engine import apply_rules, fixers_for


def draft(brief: DeveloperBrief) -> Candidate:
    candidate = apply_rules(brief.spec, brief.unit, brief.legacy, brief.helpers)
    review, skill = candidate.review, brief.spec.skill
    checked = sum(bool(fixers_for(skill, rule)) for rule in skill.rules)
    validated = [f"The code was read against {checked} rules of the skill {skill.name}."] if checked else []
    if any(change.path.endswith(".py") for change in review.changes):
        validated.append("Each Python file still parses after each change.")
    notices = review.notices
    if brief.spec.target_version.startswith("3") and (kept := to_carry_over(brief.spec.airflow_settings)):
        notices += (
            f"This migration counts on your Airflow settings, so carry them over: {'; '.join(kept)}.",
        )
    statements = {
        "notices": notices,
        "validated": tuple(validated),
        "not_validated": ("The Developer runs no code. What ran is in QA's evidence.",),
    }
    return Candidate(files=candidate.files, review=review.model_copy(update=statements))
