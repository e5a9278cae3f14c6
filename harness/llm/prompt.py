"""Renders prompts/<name>.md, a role's instructions, and prompts/<name>.brief.md, its material.

Text from a project appears only as numbered lines or as JSON. It can thus never begin a line of the prompt,
and cannot pass for a tag or a heading of ours.
"""

import json
from dataclasses import dataclass
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from pydantic_core import to_jsonable_python

from harness.llm.secrets import ConversationSecrets
from harness.records.base import Files
from harness.records.briefs import MigrationSpec
from harness.records.edits import lines_of
from harness.records.errors import ModelError

CHARACTERS_PER_TOKEN = 3
"""Low for prose and about right for code, so that sizes err on the safe side."""
LONGEST_VALUE = 2000


@dataclass(frozen=True)
class Prompt:
    instructions: str
    brief: str
    secrets: ConversationSecrets


def tokens_in(characters: int) -> int:
    return characters // CHARACTERS_PER_TOKEN


def compose(
    name: str, spec: MigrationSpec | None, facts: dict[str, Any], unseen: Files, most_tokens: int
) -> Prompt:
    """Every fact is redacted. To fit, the largest of `facts["helpers"]` are left out; nothing else is."""
    instructions = render(name, spec=spec)
    plain = to_jsonable_python(facts)
    secrets = ConversationSecrets([plain, unseen])
    shown = secrets.hide(plain)
    hidden = secrets.count_in(_json(shown))
    helpers: Files = shown.pop("helpers", {})
    left_out: list[str] = []
    while True:
        brief = render(f"{name}.brief", **shown, helpers=helpers, left_out=left_out, secrets=hidden)
        size = tokens_in(len(instructions) + len(brief))
        if size <= most_tokens:
            return Prompt(instructions, brief, secrets)
        if not helpers:
            raise ModelError(
                f"The unit is too large for the model: about {size:,} tokens, "
                f"and claude.max_input_tokens is {most_tokens:,}."
            )
        left_out.append(max(helpers, key=lambda path: len(helpers[path])))
        del helpers[left_out[-1]]


def render(name: str, /, **facts: Any) -> str:
    return _TEMPLATES.get_template(f"{name}.md").render(facts)


def _files(files: Files) -> str:
    return "\n".join(f"<file path={_json(path)}>\n{_numbered(text)}</file>" for path, text in files.items())


def _numbered(text: str) -> str:
    return "".join(
        f"{number}|{line.removesuffix(chr(10))}\n" for number, line in enumerate(lines_of(text), 1)
    )


def _rows(rows: list[Any], most: int | None = None) -> str:
    shown = [_json(_shortened(row)) for row in rows[:most]]
    if len(shown) < len(rows):
        shown.append(f"[cut: {len(rows) - len(shown)} more of {len(rows)} are not shown]")
    return "\n".join(shown) or "(none)"


def _shortened(row: Any) -> Any:
    if isinstance(row, dict):
        return {key: _shortened(value) for key, value in row.items() if value not in (None, "", [])}
    if isinstance(row, str) and len(row) > LONGEST_VALUE:
        return f"{row[:LONGEST_VALUE]} [cut: {len(row) - LONGEST_VALUE} more characters]"
    return row


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


_TEMPLATES = Environment(
    loader=PackageLoader("harness.llm", "prompts"),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.filters.update(files=_files, rows=_rows, json=_json)
