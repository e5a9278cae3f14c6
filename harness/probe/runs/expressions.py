"""Renders a field that fails one expression at a time, for the failure hides all the others."""

from __future__ import annotations

import re
from typing import Any

from harness.probe.contents import not_compared
from harness.probe.values import map_text, plain

JINJA_TAG = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)


def rendered_singly(task: Any, raw: Any, context: Any) -> Any:
    def render(tag: re.Match[str]) -> str:
        try:
            return str(task.render_template(tag.group(), context))
        except Exception:
            return not_compared("an expression that fails")

    return map_text(plain(raw), lambda text: JINJA_TAG.sub(render, text))
