"""The tags of a Jinja text, and what each reads from the context."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from jinja2 import Environment, TemplateSyntaxError, nodes

from harness.qa.lookups import CallShape, Lookup
from harness.qa.proof.context_keys import HOLD_DATA, HOLD_STATE

TAG = re.compile(r"\{#.*?#\}|\{%-?\s*raw\s*-?%\}.*?endraw\s*-?%\}|\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
KEYWORD = re.compile(r"\{%[-+]?\s*(\w+)")
OPENING = ("if", "for", "macro", "call", "block")
BINDING = re.compile(r"\{%[-+]?\s*(?:for (.*?) in |(?:set|with) (.*?)[=%]|macro (.*?)%|.*?import (.*?)%)")
JINJAS_OWN = frozenset((*Environment().globals, "loop", "caller", "varargs", "kwargs", "self", "super"))
EXPECTING_ABSENCE = re.compile(r"(\w+)\s*(?:is\s+(?:not\s+)?(?:un)?defined|\|\s*d(?:efault)?\b)")
STRAIGHT = (nodes.Output, nodes.Name, nodes.Getattr, nodes.Call, nodes.Const, nodes.Keyword, nodes.Filter)
ARITHMETIC = (nodes.Add, nodes.Sub, nodes.Neg)

Span = tuple[int, int]


class JinjaTag(NamedTuple):
    start: int
    text: str

    @property
    def keyword(self) -> str:
        found = KEYWORD.match(self.text)
        return found[1] if found else ""


def tags_in(text: str) -> list[JinjaTag]:
    tags = (JinjaTag(found.start(), found[0]) for found in TAG.finditer(text))
    return [tag for tag in tags if not tag.text.startswith("{#") and tag.keyword != "raw"]


def without_tags(text: str) -> str:
    """With blanks for its tags and comments. What `{% raw %}` holds is plain text."""
    return TAG.sub(
        lambda found: found[0] if JinjaTag(0, found[0]).keyword == "raw" else " " * len(found[0]), text
    )


def blocks_in(text: str) -> list[Span]:
    """What a rendering may pass over, in the order of the opening tags, as the probe counts it."""
    spans: list[Span] = []
    unclosed: list[int] = []
    for tag in tags_in(text):
        continues = tag.keyword in ("elif", "else")
        closes = tag.keyword.startswith("end") and tag.keyword.removeprefix("end") in OPENING
        if unclosed and (continues or closes):
            position = unclosed.pop()
            spans[position] = (spans[position][0], tag.start)
        if continues or tag.keyword in OPENING:
            unclosed.append(len(spans))
            # The condition of an `elif` is not evaluated unless the branches before it are passed over.
            spans.append((tag.start if continues else tag.start + len(tag.text), len(text)))
    return spans


def names_bound_in(text: str) -> set[str]:
    """Those that need not come from the context, or that the text is ready to do without."""
    bound = " ".join("".join(groups) for groups in BINDING.findall(text))
    return {*JINJAS_OWN, *re.findall(r"\w+", bound), *EXPECTING_ABSENCE.findall(text)}


def lookups_in(tag: JinjaTag) -> Iterator[Lookup]:
    for node in _parsed(tag).find_all((nodes.Name, nodes.Getattr, nodes.Call)):
        if lookup := _lookup(node):
            yield lookup


def as_value(tag: JinjaTag, only_a_read: bool) -> Lookup | None:
    """If the tag has no condition and rests on the run's dates alone: one sample speaks for it."""
    parts = list(_parsed(tag).find_all(nodes.Node))
    allowed = (nodes.Output, nodes.Name, nodes.Getattr) if only_a_read else (*STRAIGHT, *ARITHMETIC)
    if tag.keyword or not parts or not all(isinstance(part, allowed) for part in parts):
        return None
    for lookup in lookups_in(tag):
        calls_a_method = len(lookup.steps) == 2 and isinstance(lookup.steps[1], CallShape)
        if lookup.root in HOLD_DATA or (lookup.root in HOLD_STATE and calls_a_method):
            return None
    return Lookup(kind="jinja", root=tag.text)


def _parsed(tag: JinjaTag) -> nodes.Template:
    text = re.sub(r"\belif\b", "if", tag.text)
    keyword = JinjaTag(0, text).keyword
    try:
        return Environment().parse(f"{text}{{% end{keyword} %}}" if keyword in OPENING else text)
    except (TemplateSyntaxError, RecursionError):
        return nodes.Template([])


def _lookup(node: nodes.Node) -> Lookup | None:
    if isinstance(node, nodes.Name):
        return Lookup(kind="context", root=node.name) if node.ctx == "load" else None
    owner = _lookup(node.node) if isinstance(node, nodes.Getattr | nodes.Call) else None
    if owner and isinstance(node, nodes.Getattr):
        return owner.then(node.attr)
    if owner and isinstance(node, nodes.Call):
        keywords = tuple(each.key for each in node.kwargs)
        unpacks = bool(node.dyn_args or node.dyn_kwargs)
        return owner.then(CallShape(positional=len(node.args), keywords=keywords, unpacks=unpacks))
    return None
