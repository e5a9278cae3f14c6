"""A Python file as the Manager reads it: calls and imports under their full names."""

import ast
import warnings
from collections.abc import Iterator
from functools import lru_cache


class ParsedFile:
    def __init__(self, text: str) -> None:
        try:
            with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
                self.nodes = list(ast.walk(ast.parse(text)))
        except (SyntaxError, ValueError):
            self.nodes = []  # The skill audit reports it.
        self._bound = {local: name for local, name, _ in self.imports()}

    def imports(self) -> Iterator[tuple[str, str, int]]:
        """The local name, full name and line of each import."""
        for node in self.nodes:
            if isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    yield alias.asname or alias.name, f"{node.module}.{alias.name}", node.lineno
            elif isinstance(node, ast.Import):
                for alias in node.names:
                    yield alias.asname or alias.name, alias.name, node.lineno

    def calls(self) -> Iterator[tuple[str, ast.Call]]:
        return ((self.name_of(node.func), node) for node in self.nodes if isinstance(node, ast.Call))

    def name_of(self, node: ast.expr) -> str:
        match node:
            case ast.Name(id=name):
                return self._bound.get(name, name)
            case ast.Attribute(value=owner, attr=attribute):
                return f"{self.name_of(owner)}.{attribute}"
        return ""

    def is_imported(self, name: str) -> bool:
        return any(f"{name}.".startswith(f"{imported}.") for imported in self._bound.values())

    def named_values(self) -> Iterator[tuple[str, ast.expr]]:
        """Values under a name: keyword arguments, dictionary entries and assignments."""
        for node in self.nodes:
            match node:
                case ast.keyword(arg=str(name), value=value) | ast.Assign([ast.Name(id=name)], value):
                    yield name, value
                case ast.Dict(keys=keys, values=values):
                    for key, entry in zip(keys, values, strict=True):
                        if isinstance(key, ast.Constant) and isinstance(key.value, str):
                            yield key.value, entry


@lru_cache(maxsize=32)
def read_python(path: str, text: str) -> ParsedFile:
    """Other kinds of file read as empty. Cached, because each audit asks."""
    return ParsedFile(text if path.endswith(".py") else "")
