"""The usual recipe, to compare with: ruff's Airflow fixes, and no layer after them."""

import subprocess
import sys

from harness.records.briefs import DeveloperBrief
from harness.records.review import Candidate

RECIPE = ("check", "--isolated", "--preview", "--select", "AIR", "--fix", "--unsafe-fixes", "--exit-zero")


def draft(brief: DeveloperBrief) -> Candidate:
    fixed = {path: _fixed(text) for path, text in brief.legacy.items() if path.endswith(".py")}
    return Candidate(files=brief.legacy | fixed)


def _fixed(text: str) -> str:
    command = (sys.executable, "-m", "ruff", *RECIPE, "-")
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True).stdout
