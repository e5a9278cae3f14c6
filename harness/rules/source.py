"""A Python file as one fixer sees it. Edits are noted, and take effect when the fixer returns."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import libcst as cst

from harness.rules.cst.importing import NewImport, add_import, local_import_of, spelling
from harness.rules.cst.layout import TIGHT, Items
from harness.rules.cst.names import Module
from harness.rules.cst.rewriting import Rewrite
from harness.rules.cst.tree import Node
from harness.rules.document import Document, Job

SHORT_CALL = 50


class Source(Document, Module):
    def __init__(self, job: Job, module: Module) -> None:
        Document.__init__(self, job)
        Module.__init__(self, job.path, job.files, module.tree, module.scopes)
        self.rewrite = Rewrite(self.tree)
        self._added: dict[tuple[str, cst.CSTNode | None], str] = {}

    def replace(self, node: cst.CSTNode, new: cst.CSTNode | str, **parts: cst.CSTNode) -> None:
        """Text is an expression, in which a name given in `parts` stands for that node and its own edits."""
        if isinstance(new, str):
            new = expression(new, **parts)
            if isinstance(node, cst.BaseExpression) and node.lpar and node not in parts.values():
                new = new.with_changes(lpar=node.lpar, rpar=node.rpar)
        self.rewrite.replaced[node] = new

    def update(self, node: Node, change: Callable[[Node], cst.CSTNode]) -> None:
        """Change a node after the edits inside it were made. Several updates of one node add up."""
        self.rewrite.updates[node].append(change)

    def remove(self, node: cst.CSTNode) -> None:
        """An argument, element, imported name, decorator or statement, with its comma or its line."""
        self.rewrite.removed.add(node)

    def insert_before(self, node: cst.CSTNode, code: str) -> None:
        """Statements, above the one that is or holds `node`."""
        self.rewrite.before[self.tree.statement_of(node)] += self._statements(code)

    def insert_after(self, node: cst.CSTNode, code: str) -> None:
        self.rewrite.after[self.tree.statement_of(node)] += self._statements(code)

    def add_argument(
        self,
        to: cst.Call | cst.Dict,
        name: str,
        value: cst.BaseExpression | str,
        after: cst.CSTNode | None = None,
    ) -> None:
        """A keyword argument or dict entry: after the given one, or else last but for any `**`."""
        value = expression(value) if isinstance(value, str) else value
        item: cst.CSTNode
        if isinstance(to, cst.Dict):
            item = cst.DictElement(cst.SimpleString(self.quoted(name)), value)
        else:
            styles = (each.equal for each in to.args if each.keyword)
            item = cst.Arg(value, cst.Name(name), next(styles, cst.AssignEqual(TIGHT, TIGHT)))
        if after:
            self.rewrite.after[after].append(item)
        else:
            self.update(to, lambda current: _appended(current, item))

    def imported(self, name: str, at: cst.CSTNode, alias: str | None = None) -> str:
        """How to write `package.module.Name`, or a top-level module, at this node. Imports it if need be."""
        if known := spelling(self, name, at):
            return known
        local = local_import_of(self, at)
        if (name, local) not in self._added:
            origin, _, last = name.rpartition(".")
            taken = {binding.name for binding in self.scopes.all if binding.imported != name}
            taken |= {held for (other, _), held in self._added.items() if other != name}
            alias = alias or last
            while alias in taken:
                alias = f"{origin.partition('.')[0] or last}_{alias}"
            self._added[name, local] = alias
            add_import(self, self.rewrite, NewImport(origin, last, alias), at)
        return self._added[name, local]

    def before_migration(self) -> Module | None:
        """This file as it was, if an earlier rule has changed it."""
        original = self.job.original
        return Module.read(self.path, {self.path: original}) if original != self.text else None

    def wrapped(self, arguments: list[str], replacing: cst.CSTNode, depth: int = 0) -> str:
        """Items for new brackets, `depth` inside others: each on a line of its own, unless all is short."""
        line = self.text.split("\n")[self.tree.line_of(replacing) - 1]
        indent, joined = len(line) - len(line.lstrip()), ", ".join(arguments)
        if indent + len(joined) < SHORT_CALL:
            return joined
        blocks = (each for each in self.tree.ancestors(replacing) if isinstance(each, cst.IndentedBlock))
        step = self.tree.module.default_indent
        # LibCST adds the indentation of the blocks around a statement to each of its lines.
        block_indent = sum(len(each.indent or step) for each in blocks)
        hanging = line[block_indent:indent] + step * depth
        return "".join(f"\n{hanging}{step}{each}," for each in arguments) + f"\n{hanging}"

    def quoted(self, text: str) -> str:
        """A string literal, in the quotes that the file mostly uses."""
        quotes = Counter(string.quote for string in self.tree.find(cst.SimpleString))
        literal = repr(text)
        is_plain = literal[0] == "'" and '"' not in text
        return f'"{literal[1:-1]}"' if is_plain and quotes['"'] >= quotes["'"] else literal

    def leftover(
        self, at: cst.CSTNode | int | None, message: str, proposal: str, rule: str | None = None
    ) -> None:
        super().leftover(
            self.tree.line_of(at) if isinstance(at, cst.CSTNode) else at, message, proposal, rule
        )

    def result(self) -> str:
        code = self.rewrite.code()
        return self.text if code is None else code

    @staticmethod
    def _statements(code: str) -> list[cst.CSTNode]:
        parsed = cst.parse_module(code if code.endswith("\n") else f"{code}\n")
        first, *rest = parsed.body
        return [first.with_changes(leading_lines=parsed.header), *rest]


def expression(code: str, **parts: cst.CSTNode) -> cst.BaseExpression:
    """Parse an expression, putting each node of `parts` where its name stands."""

    class Filler(cst.CSTTransformer):
        def leave_Name(self, original_node: cst.Name, updated_node: cst.Name) -> Any:
            return parts.get(original_node.value, updated_node)

        def leave_Arg(self, original_node: cst.Arg, updated_node: cst.Arg) -> cst.Arg:
            return updated_node.with_changes(keyword=original_node.keyword)

        def leave_Attribute(self, original_node: cst.Attribute, updated_node: cst.Attribute) -> cst.Attribute:
            return updated_node.with_changes(attr=original_node.attr)

    parsed = cst.parse_expression(code)
    return cst.ensure_type(parsed.visit(Filler()), cst.BaseExpression) if parts else parsed  # type: ignore[type-abstract]


def _appended(listing: cst.CSTNode, item: cst.CSTNode) -> cst.CSTNode:
    items = Items(listing)
    index = len(items.items)
    while index and getattr(items.items[index - 1], "star", "") == "**":
        index -= 1
    items.insert(index, item)
    built: cst.CSTNode = items.built()
    return built
