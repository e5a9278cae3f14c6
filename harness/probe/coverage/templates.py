"""Notes each Jinja template that is rendered to its end, and which of its blocks are."""

from __future__ import annotations

from typing import Any, Iterator

from jinja2 import Environment, nodes

WHOLE = -1

_sources: dict[str, int] = {}
_block_counts: dict[int, int] = {}
_rendered: set[tuple[int, int]] = set()


def install() -> None:
    environment: Any = Environment
    parse = environment._parse

    def parse_with_marks(this: Any, source: str, *arguments: Any) -> Any:
        tree = parse(this, source, *arguments)
        if "{{" in source or "{%" in source:
            number = _sources.setdefault(str(source), len(_sources))
            blocks = list(_blocks(tree))
            _block_counts[number] = len(blocks)
            for position, block in [*enumerate(blocks), (WHOLE, tree.body)]:
                block.append(_mark(number, position).set_environment(this))
        return tree

    environment._parse = parse_with_marks


def note(number: int, position: int) -> None:
    _rendered.add((number, position))


def report() -> list[dict[str, Any]]:
    return [
        {"source": source, "blocks": [(number, each) in _rendered for each in range(_block_counts[number])]}
        for source, number in sorted(_sources.items())
        if (number, WHOLE) in _rendered
    ]


def _blocks(node: Any) -> Iterator[list[Any]]:
    """Those that a rendering may pass over, in the order of their opening tags."""
    may_be_passed_over = isinstance(node, (nodes.If, nodes.For, nodes.Macro, nodes.CallBlock, nodes.Block))
    for field in ("body", "elif_", "else_"):
        children = getattr(node, field, [])
        if may_be_passed_over and (field == "body" or (field == "else_" and children)):
            yield children
        for child in children:
            yield from _blocks(child)


def _mark(number: int, position: int) -> Any:
    arguments = [nodes.Const(number), nodes.Const(position)]
    call = nodes.Call(nodes.ImportedName(f"{__name__}.note"), arguments, [], None, None)
    return nodes.ExprStmt(call).set_lineno(1)
