"""Does the candidate follow the skill, whatever its review document says?"""

from harness.records.briefs import ManagerBrief
from harness.records.findings import Finding
from harness.rules.engine import inspect


def audit(brief: ManagerBrief) -> list[Finding]:
    objections = inspect(brief.spec, brief.unit, brief.candidate.files, brief.helpers)
    return [finding.model_copy(update={"raised_by": "skill"}) for finding in objections]
