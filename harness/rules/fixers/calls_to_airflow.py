"""
Reports a task that calls Airflow's own command line or its removed REST API.

https://airflow.apache.org/docs/apache-airflow/stable/installation/upgrading_to_airflow3.html#breaking-changes
"""

import re
from collections.abc import Iterator

import libcst as cst

from harness.rules.document import Document
from harness.rules.registry import python_fixer, text_fixer
from harness.rules.source import Source

MENTION = r"airflow|api/(v1|experimental)"
STRINGS = (cst.SimpleString, cst.FormattedString)


@python_fixer(trigger=MENTION)
def in_python(source: Source) -> None:
    for node in (*source.tree.find(cst.SimpleString), *source.tree.find(cst.FormattedString)):
        if not _is_documentation(source, node):
            for _, message, proposal in _calls(source, _words(source, node)):
                source.leftover(node, message, proposal)


@text_fixer("*.sh", "*.bash", trigger=MENTION)
def in_scripts(document: Document) -> None:
    for offset, message, proposal in _calls(document, document.text):
        document.leftover(document.line_at(offset), message, proposal)


def _calls(document: Document, text: str) -> Iterator[tuple[int, str, str]]:
    """The first entry that fits: those for one command stand before those for any."""
    for entry in document.table("calls_to_airflow"):
        if found := re.search(entry["pattern"], text, re.MULTILINE):
            yield found.start(), entry["message"].format(found["call"]), entry["proposal"]
            return


def _words(source: Source, string: cst.CSTNode) -> str:
    """The first word of a list stands for the whole command, as in `["airflow", "dags", "list"]`."""
    sequence = source.tree.parent(source.tree.parent(string))
    parts = [string]
    if isinstance(sequence, cst.List | cst.Tuple) and sequence.elements[0].value is string:
        parts = [each.value for each in sequence.elements if isinstance(each.value, STRINGS)]
        if not _content(source, string).endswith("airflow") or _name_of(source, sequence) == "tags":
            parts = [string]
    return " ".join(_content(source, part) for part in parts)


def _content(source: Source, string: cst.CSTNode) -> str:
    return re.sub(r"""^\w*["']+|["']+$""", "", source.tree.code(string))


def _is_documentation(source: Source, string: cst.CSTNode) -> bool:
    is_docstring = isinstance(source.tree.parent(string), cst.Expr)
    return is_docstring or bool(re.search(r"doc|description", _name_of(source, string), re.IGNORECASE))


def _name_of(source: Source, value: cst.CSTNode) -> str:
    """The keyword or the variable that is given this value."""
    match source.tree.parent(value):
        case cst.Arg(keyword=cst.Name(value=name)):
            return name
        case cst.Assign(targets=[first, *_]):
            return source.tree.code(first.target)
    return ""
