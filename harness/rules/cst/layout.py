"""Adds to and takes from comma-separated lists in the style that each list already has."""

from collections.abc import Sequence
from typing import Any

import libcst as cst

Listing = cst.Call | cst.Dict | cst.List | cst.Tuple | cst.Set | cst.ImportFrom | cst.Import
ITEMS = {cst.Call: "args", cst.ImportFrom: "names", cst.Import: "names"}
SPACE = cst.SimpleWhitespace(" ")
TIGHT = cst.SimpleWhitespace("")
Gap = cst.BaseParenthesizableWhitespace


def items_field(node: cst.CSTNode) -> str:
    return ITEMS.get(type(node), "elements")


class Items:
    """A list as its items and the gaps around them: `gaps[i]` precedes item `i`, and the last one closes."""

    def __init__(self, node: Any, items: Sequence[Any] | None = None) -> None:
        self._node = node
        self.items: list[Any] = list(getattr(node, items_field(node)) if items is None else items)
        self._trailing_comma = bool(self.items) and isinstance(self.items[-1].comma, cst.Comma)
        opening, closing = _brackets(node)
        self._gaps: list[Gap] = [opening, *map(_gap_after, self.items)]
        if self.items and not _is_break(self._gaps[-1]) and closing is not None:
            self._gaps[-1] = closing

    def remove(self, index: int) -> None:
        """The comment at the end of the item's line goes with it. Comment lines around it stay."""
        before, after = self._gaps[index : index + 2]
        is_last = index == len(self.items) - 1
        next_takes_its_place = not is_last and (index == 0 or not _is_break(after))
        del self.items[index]
        if isinstance(before, cst.ParenthesizedWhitespace) and isinstance(after, cst.ParenthesizedWhitespace):
            lines = (*before.empty_lines, *after.empty_lines)
            kept: Gap = after.with_changes(first_line=before.first_line, empty_lines=lines)
        elif _has_comment(before) or next_takes_its_place:
            kept = before
        else:
            kept = after
        self._gaps[index : index + 2] = [kept if self.items or _has_comment(kept) else TIGHT]

    def insert(self, index: int, item: cst.CSTNode) -> None:
        between = self._gaps[1:-1] or self._gaps[:1]
        model = between[-1] if self.items else None
        fresh: Gap = SPACE
        if isinstance(model, cst.ParenthesizedWhitespace):
            fresh = model.with_changes(first_line=cst.TrailingWhitespace(), empty_lines=())
        here = self._gaps[index]
        if not self.items:
            pair = [here, TIGHT]
        elif isinstance(here, cst.ParenthesizedWhitespace) and isinstance(fresh, cst.ParenthesizedWhitespace):
            # What ends the line above stays there, and comment lines stay with what follows them.
            ended = fresh.with_changes(first_line=here.first_line)
            pair = [ended, here.with_changes(first_line=cst.TrailingWhitespace())]
        else:
            pair = [fresh, here] if index == len(self.items) else [here, fresh]
        self.items.insert(index, item)
        self._gaps[index : index + 1] = pair

    def built(self) -> Any:
        node, (opening, *inner), closing = self._node, self._gaps, self._gaps[-1]
        items = [_followed_by(item, gap, comma=True) for item, gap in zip(self.items, inner, strict=True)]
        is_call = isinstance(node, cst.Call)
        if items:
            comma = self._trailing_comma or (isinstance(node, cst.Tuple) and len(items) == 1)
            items[-1] = _followed_by(items[-1], closing if is_call else TIGHT, comma)
        changes = {items_field(node): items, **_with_brackets(node, opening, closing if items else TIGHT)}
        return node.with_changes(**changes)


def _brackets(node: Any) -> tuple[Gap, Gap | None]:
    if isinstance(node, cst.Call):
        return node.whitespace_before_args, None
    if (names := _bracket_fields(node)) is None:
        return TIGHT, None
    left, right = (getattr(node, name) for name in names)
    if isinstance(left, Sequence):
        left, right = left[-1], right[0]
    return left.whitespace_after, right.whitespace_before


def _with_brackets(node: Any, opening: Gap, closing: Gap) -> dict[str, Any]:
    if isinstance(node, cst.Call):
        return {"whitespace_before_args": opening}
    if (names := _bracket_fields(node)) is None:
        return {}
    left, right = (getattr(node, name) for name in names)
    if isinstance(left, Sequence):
        return {
            "lpar": [*left[:-1], left[-1].with_changes(whitespace_after=opening)],
            "rpar": [right[0].with_changes(whitespace_before=closing), *right[1:]],
        }
    return {
        names[0]: left.with_changes(whitespace_after=opening),
        names[1]: right.with_changes(whitespace_before=closing),
    }


def _bracket_fields(node: Any) -> tuple[str, str] | None:
    pairs = (("lbrace", "rbrace"), ("lbracket", "rbracket"), ("lpar", "rpar"))
    return next((pair for pair in pairs if getattr(node, pair[0], None)), None)


def _gap_after(item: Any) -> Gap:
    gap: Gap = item.comma.whitespace_after if isinstance(item.comma, cst.Comma) else TIGHT
    own: Gap = getattr(item, "whitespace_after_arg", TIGHT)
    return gap if own.empty else own


def _followed_by(item: Any, gap: Gap, comma: bool) -> Any:
    if not comma:
        changes: dict[str, Any] = {"comma": cst.MaybeSentinel.DEFAULT}
    else:
        mark = item.comma if isinstance(item.comma, cst.Comma) else cst.Comma()
        changes = {"comma": mark.with_changes(whitespace_after=gap)}
    if isinstance(item, cst.Arg):
        changes["whitespace_after_arg"] = TIGHT if comma else gap
    return item.with_changes(**changes)


def _is_break(gap: Gap) -> bool:
    return isinstance(gap, cst.ParenthesizedWhitespace)


def _has_comment(gap: Gap) -> bool:
    if not isinstance(gap, cst.ParenthesizedWhitespace):
        return False
    return bool(gap.first_line.comment) or any(line.comment for line in gap.empty_lines)
