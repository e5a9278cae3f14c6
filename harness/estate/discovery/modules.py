"""A quick reading of one Python file.

Every command surveys the whole project, so this matches patterns where `common.python_source` would parse.
That is ten times faster, and it also reads Python 2 and a file with a merge conflict in it.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

_COMMENT_OR_STRING = re.compile(
    r"""\#[^\n]*
    |\"\"\"([^"\\]*(?:(?:\\.|"(?!""))[^"\\]*)*)\"\"\" | '''([^'\\]*(?:(?:\\.|'(?!''))[^'\\]*)*)'''
    |"([^"\\\n]*(?:\\.[^"\\\n]*)*)" | '([^'\\\n]*(?:\\.[^'\\\n]*)*)'""",
    re.VERBOSE | re.DOTALL,
)
_IMPORT = re.compile(r"\n[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import\b[ \t]*(\([^)]*|[^\n;]*)")
_STATEMENT_START = re.compile(r"\n(?=[^\s)\]}])")
_DEFINITION = re.compile(r"(?:async +def|def|class) +(\w+)")
_NAME = re.compile(r"[^\W\d]\w*")
_CALL = re.compile(r"\b(\w+) ?\(")
_TEST = re.compile(r"TestCase\)|DagBag\((?=.*\bassert )", re.DOTALL)
_NOT_RUN_BY_AIRFLOW = ("import ", "from ", "if __name__")


class Import(NamedTuple):
    dotted: str
    """With leading dots if relative. `from a import b` gives `a.b`, whether or not `b` is a module."""
    alias: str | None


class Outline(NamedTuple):
    definitions: dict[str, str]
    """The code of each top-level function and class, with its decorators."""
    body: str
    """The rest: what runs when the file is imported."""


class ScannedModule:
    def __init__(self, text: str) -> None:
        self.text = text
        parts = _COMMENT_OR_STRING.split(text)
        self.code = "\n" + "".join(parts[::5]).replace("\\\n", " ")
        """Without comments and strings."""
        del parts[::5]
        self.strings: list[str] = list(filter(None, parts))

    @cached_property
    def imports(self) -> list[Import]:
        return list(self._imports())

    def _imports(self) -> Iterator[Import]:
        for origin, names in _IMPORT.findall(self.code):
            prefix = origin if not origin.strip(".") else f"{origin}."
            for clause in names.lstrip("(").split(","):
                match clause.split():
                    case [name, _, alias]:
                        yield Import(prefix + name, alias)
                    case [name, *_]:
                        yield Import(prefix + name, None)

    @cached_property
    def outline(self) -> Outline:
        definitions, body, decorators = {}, [], ""
        for statement in _STATEMENT_START.split(self.code):
            if statement.startswith("@"):
                decorators += f"{statement}\n"
            elif definition := _DEFINITION.match(statement):
                definitions[definition[1]], decorators = decorators + statement[definition.end() :], ""
            elif not statement.startswith(_NOT_RUN_BY_AIRFLOW):
                body.append(statement)
        return Outline(definitions, "\n".join(body))

    @property
    def packages(self) -> set[str]:
        return {each.dotted.partition(".")[0] for each in self.imports}

    @property
    def is_test(self) -> bool:
        return "pytest" in self.packages or _TEST.search(self.code) is not None


def names_in(code: str) -> set[str]:
    return set(_NAME.findall(code))


def calls_in(code: str) -> set[str]:
    return set(_CALL.findall(code))
