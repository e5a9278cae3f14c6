"""
Reports a Python file that no fixer can read: merge markers, Python 2, or plain broken syntax.

https://github.com/apache/airflow/blob/0346c7706dee41cdb57f752d5b509e970ca50207/docs/apache-airflow/howto/upgrading-from-1-10/index.rst#step-1-switch-to-python-3
"""

import re

from harness.common.python_source import MOST_LEVELS, TOO_DEEP, ParsedFile
from harness.rules.cst.names import analysed
from harness.rules.document import Document
from harness.rules.registry import text_fixer

MERGE_MARKER = re.compile(r"^<{7} .*\n(?s:.*?)^={7}\n(?s:.*?)^>{7} ", re.MULTILINE)
PYTHON_2 = re.compile(
    r"""\b(print|exec)\s+[\w"'>]|\bexcept\s+[\w.]+\s*,\s*\w+\s*:|\braise\s+\w+\s*,|<>|`|\b0\d+\b|\b\d+L\b|\bur["']"""
    r"|\b(async|await)\s*="
)


@text_fixer("*.py")
def report_syntax(document: Document) -> None:
    if MERGE_MARKER.search(document.text):
        return
    # Python's own parser names the place and the cause more exactly than LibCST's.
    line, fault = ParsedFile(document.text).fault or (None, None)
    if line and _is_python_2(document.text, line):
        message = f"This is Python 2 ({fault})."
        proposal = "Port the file to Python 3 on the legacy Airflow first. Then migrate it again."
    elif analysed(document.text):
        return  # LibCST also reads syntax that is newer than the Python that runs here.
    elif fault in (None, TOO_DEEP.message):
        message = (
            f"No rule was applied: the file is past the limit of {MOST_LEVELS:,} levels of nesting "
            "(each adjacent string or link of a chain is one), or else LibCST cannot parse it."
        )
        proposal = "Split the longest expression, and migrate the file again."
    else:
        message = f"The file is not valid Python ({fault}), so no rule was applied to it."
        proposal = "Mend the syntax, and migrate the file again."
    document.leftover(line, message, proposal)


@text_fixer("*.py", "*", trigger="<<<<<<< ")
def report_merge_markers(document: Document) -> None:
    for marker in MERGE_MARKER.finditer(document.text):
        document.leftover(
            document.line_at(marker.start()),
            "The file holds the markers of an unfinished merge.",
            "Keep one side of the conflict, and migrate the file again.",
        )


def _is_python_2(text: str, line: int) -> bool:
    lines = text.split("\n")
    return line <= len(lines) and PYTHON_2.search(lines[line - 1]) is not None
