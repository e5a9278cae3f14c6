"""Reports what ruff finds and the other rules missed.

Its fixes are not applied: they move imports without their uses, leave dead ones behind, and rename
`schedule_interval` without keeping the data intervals.
"""

import json
import subprocess
from functools import lru_cache
from typing import Any

from ruff.__main__ import find_ruff_bin  # type: ignore[import-untyped]

from harness.rules.cst.names import analysed
from harness.rules.document import Document
from harness.rules.registry import text_fixer

COMMAND = (
    "check",
    "--isolated",
    "--no-cache",
    "--exit-zero",
    "--ignore-noqa",
    "--select=AIR301,AIR302,AIR303",
)


@text_fixer("*.py", trigger="airflow")
def report_diagnostics(document: Document) -> None:
    reported = [each for each in document.job.reported if each.path == document.path]
    for diagnostic in _diagnostics(document.text) if analysed(document.text) else ():
        if diagnostic["message"] in document.table("harmless_diagnostics"):
            continue
        subject = diagnostic["message"].partition(" ")[0].strip("`")
        if any(each.line == diagnostic["location"]["row"] or subject in each.message for each in reported):
            continue
        document.leftover(
            diagnostic["location"]["row"],
            f"{diagnostic['message']} (ruff {diagnostic['code']}).",
            (diagnostic["fix"] or {}).get("message") or f"`ruff rule {diagnostic['code']}` explains it.",
        )


@lru_cache(maxsize=64)
def _diagnostics(text: str) -> list[dict[str, Any]]:
    command = [find_ruff_bin(), *COMMAND, "--output-format=json", "-"]
    report = subprocess.run(command, input=text.encode(), capture_output=True, check=True)
    return [each for each in json.loads(report.stdout) if str(each["code"]).startswith("AIR")]
