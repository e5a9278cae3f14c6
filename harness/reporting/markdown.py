"""GitHub Markdown in which text from a DAG or a model stays text."""

import re
from collections.abc import Iterable, Sequence

from harness.common.plain import one_line, printable

# A span that its author meant as code, or a word that GitHub would turn into a link, a mention or an emoji.
_LITERAL = re.compile(r"`([^`]+)`|(?<![^\s(])([^\s`]*?(?:://|www\.|@\w|#\d|:[a-z_+-]+:)[^\s`]*)")
_MARKUP = re.compile(r"[\\`*\[\]<~$]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")
_BLOCK_START = re.compile(r"^(\d*)([#>+=-]|(?<=\d)[.)](?= |$))")


def prose(text: str, longest: int | None = None) -> str:
    """One line, in which only code spans keep their meaning."""
    line = one_line(text, longest)
    parts: list[str] = []
    position = 0
    for found in _LITERAL.finditer(line):
        gap = _escaped(line[position : found.start()])
        if parts and not gap:
            gap = " "  # two spans that touch would read as one with a doubled backtick inside
        parts += [gap, code(found[1] or found[2])]
        position = found.end()
    return _BLOCK_START.sub(r"\1\\\2", "".join(parts) + _escaped(line[position:]))


def code(text: str, longest: int | None = None) -> str:
    line = one_line(text, longest)
    if not line:
        return ""
    ticks = _longer_run(line, 1)
    padding = " " if "`" in line else ""
    return f"{ticks}{padding}{line}{padding}{ticks}"


def fenced(text: str, language: str = "") -> str:
    fence = _longer_run(text, 3)
    return "\n".join((fence + language, printable(text).rstrip("\n"), fence))


def bullets(items: Iterable[str]) -> str:
    return "\n".join("- " + item.replace("\n", "\n  ") for item in items)


def lines(*parts: str) -> str:
    """One paragraph, with a break after each part."""
    return "\\\n".join(filter(None, parts))


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Nothing, if there are no rows."""
    body = [_row(row) for row in rows]
    return "\n".join((_row(header), "|" + "---|" * len(header), *body)) if body else ""


def folded(summary: str, body: str) -> str:
    """The summary is HTML, so it takes the harness's own words only."""
    return f"<details>\n<summary>{summary}</summary>\n\n{body}\n\n</details>" if body else ""


def section(heading: str, *parts: str) -> str:
    """Nothing, if there is nothing to put under the heading."""
    return blocks(heading, *parts) if any(parts) else ""


def blocks(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def _row(cells: Sequence[str]) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def _longer_run(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
