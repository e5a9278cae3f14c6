"""The usual recipe, to compare with: ruff's Airflow fixes, and no layer after them."""

from harness.common import ruff
from harness.records.briefs import DeveloperBrief
from harness.records.review import Candidate

RECIPE = ("--preview", "--select=AIR", "--unsafe-fixes")


def draft(brief: DeveloperBrief) -> Candidate:
    fixed = {path: ruff.fixed(text, *RECIPE) for path, text in brief.legacy.items() if path.endswith(".py")}
    return Candidate(files=brief.legacy | fixed)
