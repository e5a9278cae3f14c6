"""Reports what ruff finds and the other rules missed.

https://docs.astral.sh/ruff/rules/#airflow-air

Its fixes are not applied: they move imports without their uses, leave dead ones behind, and rename
`schedule_interval` without keeping the data intervals.
"""

from functools import lru_cache

from harness.common import ruff
from harness.rules.cst.names import analysed
from harness.rules.document import Document
from harness.rules.registry import text_fixer


@text_fixer("*.py", trigger="airflow")
def report_diagnostics(document: Document) -> None:
    if not analysed(document.text):
        return
    reported = [each for each in document.job.reported if each.path == document.path]
    for code, line, message, advice in _diagnostics(document.text):
        subject = message.partition(" ")[0].strip("`")
        is_harmless = message in document.table("harmless_diagnostics")
        is_reported = any(each.line == line or subject in each.message for each in reported)
        if not is_harmless and not is_reported:
            document.leftover(line, f"{message} (ruff {code}).", advice or f"`ruff rule {code}` explains it.")


@lru_cache(maxsize=64)
def _diagnostics(text: str) -> list[ruff.RuffDiagnostic]:
    found = ruff.diagnostics(text, "--ignore-noqa", "--select=AIR301,AIR302,AIR303")
    return [each for each in found if each.code.startswith("AIR")]
