"""Finds the templates in a file, and writes their edits back."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import libcst as cst
import yaml

from harness.records.base import Files
from harness.rules.context.jinja import NO_ESCAPES, UNKNOWN, Piece, Template
from harness.rules.cst.names import is_named
from harness.rules.cst.tree import dotted, other_quote
from harness.rules.cst.values import call_of
from harness.rules.document import Document
from harness.rules.registry import Fixer, python_fixer, text_fixer
from harness.rules.source import Source

TemplateEdit = Callable[[Document, list[Template]], None]

OPENS_TAG = re.compile(r"\{[{%]")
TAG = re.compile(r"\{[{%](.*?)[%}]\}", re.DOTALL)
BACKSLASH = r"""\\[\\'"ntr\n]"""
BRACES = r"\{\{|\}\}"
FORMAT_FIELD = r"(?P<field>\{[^{}]*\})"
YAML_ESCAPES = {'"': re.compile(BACKSLASH), "'": re.compile("''")}
STRINGS = (cst.SimpleString, cst.FormattedString)
PROSE_SUFFIXES = (".md", ".rst", ".airflowignore")


def template_fixers(trigger: str, edit: TemplateEdit) -> tuple[Fixer, Fixer]:
    """One fixer for the strings of Python files, and one for all other files."""
    in_strings = python_fixer(trigger)(partial(_edit_strings, edit))
    return in_strings, text_fixer("*", trigger=trigger)(partial(_edit_file, edit))


def tags_in(files: Files) -> str:
    """The text inside all Jinja tags, for a quick look at what a unit's templates read."""
    return " ".join(tag for text in files.values() for tag in TAG.findall(text))


def _edit_strings(edit: TemplateEdit, source: Source) -> None:
    if not OPENS_TAG.search(source.text):
        return
    pieces: dict[cst.CSTNode, Piece] = {}
    templates = []
    for whole in dict.fromkeys(_whole(source, string) for string in source.tree.find(*STRINGS)):
        code = source.tree.code(whole)
        if OPENS_TAG.search(code) and not _is_never_rendered(source, whole):
            is_format = _is_format_string(source, whole) or "{{{{" in code
            parts = dict(_pieces(source, whole, is_format))
            templates.append(Template(list(parts.values()), whole))
            pieces |= {node: piece for node, piece in parts.items() if piece.raw != UNKNOWN}
    edit(source, templates)
    for node, piece in pieces.items():
        if piece.edits:
            source.update(node, partial(_with_text, piece))


def _with_text(piece: Piece, node: Any) -> Any:
    if isinstance(node, cst.SimpleString):
        return node.with_changes(value=f"{node.prefix}{node.quote}{piece.edited()}{node.quote}")
    return node.with_changes(value=piece.edited())


def _whole(source: Source, node: cst.CSTNode) -> cst.CSTNode:
    """The largest concatenation of which a string is a part."""
    while _is_concatenation(parent := source.tree.parent(node)):
        node = parent
    return node


def _is_concatenation(node: cst.CSTNode) -> bool:
    is_sum = isinstance(node, cst.BinaryOperation) and isinstance(node.operator, cst.Add)
    return is_sum or isinstance(node, cst.ConcatenatedString)


def _pieces(source: Source, node: Any, is_format: bool) -> Iterator[tuple[cst.CSTNode, Piece]]:
    if _is_concatenation(node):
        yield from _pieces(source, node.left, is_format)
        yield from _pieces(source, node.right, is_format)
    elif isinstance(node, STRINGS):
        escapes = [] if "r" in node.prefix else [BACKSLASH]
        if isinstance(node, cst.FormattedString):
            escapes.append(BRACES)
        elif is_format and not _is_beside_f_string(source, node):
            escapes += [BRACES, FORMAT_FIELD]
        pattern = re.compile("|".join(escapes)) if escapes else NO_ESCAPES
        quote = other_quote(node.quote)
        for part in node.parts if isinstance(node, cst.FormattedString) else [node]:
            text = part.raw_value if isinstance(part, cst.SimpleString) else getattr(part, "value", UNKNOWN)
            yield part, Piece(text, partial(source.tree.line_of, part), pattern, quote)
    else:
        yield node, Piece(UNKNOWN)


def _is_beside_f_string(source: Source, node: cst.CSTNode) -> bool:
    """Then the doubled braces in the concatenation are the f-string's, and say nothing of this part."""
    whole = _whole(source, node)
    return not _is_format_string(source, whole) and "{{{{" not in source.tree.code(node)


def _is_format_string(source: Source, node: cst.CSTNode) -> bool:
    parent = source.tree.parent(node)
    return (
        isinstance(parent, cst.Attribute) and parent.attr.value == "format" and bool(call_of(source, parent))
    )


def _is_never_rendered(source: Source, node: cst.CSTNode) -> bool:
    """Documentation, and the values of `params` unless some code renders them itself."""
    parent = source.tree.parent(node)
    holder = source.tree.parent(source.tree.parent(parent))
    if isinstance(holder, cst.Arg) and dotted(holder.keyword) == "params" and _takes_params(source, holder):
        return not any("render_template(" in text for text in source.files.values())
    if isinstance(parent, cst.Assign):
        name = dotted(parent.targets[0].target) or ""
    else:
        name = dotted(getattr(parent, "keyword", None)) or ""
    return isinstance(parent, cst.Expr) or name.endswith(("doc_md", "doc_rst"))


def _takes_params(source: Source, argument: cst.Arg) -> bool:
    """Only a DAG and an operator: `params` means something else to other functions."""
    call = cst.ensure_type(source.tree.parent(argument), cst.Call)
    return any(
        is_named(name, "DAG", "dag") or name.endswith("Operator") for name in source.lineage(call.func)
    )


def _edit_file(edit: TemplateEdit, document: Document) -> None:
    if document.path.endswith(PROSE_SUFFIXES):
        return
    is_data = document.path.endswith((".yaml", ".yml", ".json"))
    scalars = _scalars(document.text) if is_data else {}
    pieces = scalars or {0: Piece(document.text)}
    edit(document, [Template([piece]) for piece in pieces.values() if OPENS_TAG.search(piece.raw)])
    for start, piece in sorted(pieces.items(), reverse=True):
        if piece.edits:
            document.text = document.text[:start] + piece.edited() + document.text[start + len(piece.raw) :]


def _scalars(text: str) -> dict[int, Piece]:
    """By their offset. Nothing if the file is a template as a whole, and so not yet YAML."""
    try:
        tokens = [token for token in yaml.scan(text, yaml.SafeLoader) if isinstance(token, yaml.ScalarToken)]
    except yaml.YAMLError:
        return {}
    pieces = {
        token.start_mark.index: Piece(
            text[token.start_mark.index : token.end_mark.index],
            partial(int, token.start_mark.line + 1),
            YAML_ESCAPES.get(token.style or "", NO_ESCAPES),
            other_quote(token.style or ""),
        )
        for token in tokens
    }
    in_scalars = sum(len(OPENS_TAG.findall(piece.raw)) for piece in pieces.values())
    uncommented = re.sub(r"(?m)^\s*#.*|\s#\s.*", "", text)
    return pieces if in_scalars >= len(OPENS_TAG.findall(uncommented)) else {}
