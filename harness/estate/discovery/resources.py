"""Finds the templates and configuration files that a piece of code names."""

import fnmatch
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from harness.estate import paths

YAML = (".yaml", ".yml")
SUFFIXES = (*YAML, ".sql", ".hql", ".sh", ".bash", ".j2", ".jinja", ".jinja2", ".tpl", ".json", ".html")

_SUFFIX = re.compile(rf"\.(?:{'|'.join(suffix[1:] for suffix in SUFFIXES)}|y\*ml)\b(?![.(]\w)")
_HOLE = re.compile(r"\{[^{}]*\}+|%(?:\(\w+\))?[sd]")
_WORD = re.compile(r"[\w-]+")
_LONGEST_PATH = 200


class Mentions(NamedTuple):
    files: list[str]
    """Named in full, or by a glob."""
    globs: list[str]
    """Those that match nothing from here. The folder may come from the caller."""
    patterns: list[str]
    """Names of which a part is computed, as globs: `sql/{table}.sql` is `sql/*.sql`."""


class ResourceIndex:
    def __init__(self, files: Iterable[str]) -> None:
        self._by_tail: dict[str, list[str]] = defaultdict(list)
        self._by_stem: dict[str, list[str]] = defaultdict(list)
        self._by_folder: dict[str, list[str]] = defaultdict(list)
        self._folders_named: dict[str, list[str]] = defaultdict(list)
        self._globbed: dict[tuple[str, str], list[str]] = {}
        for path in files:
            if path.endswith(SUFFIXES):
                self._by_stem[paths.name(path).partition(".")[0]].append(path)
                for folder in paths.ancestors(path):
                    self._by_folder[folder].append(path)
                    self._by_tail[paths.relative(path, folder)].append(path)
        for folder in self._by_folder:
            self._folders_named[paths.name(folder)].append(folder)

    def mentioned(self, origin: str, strings: list[str]) -> Mentions:
        found = Mentions([], [], [])
        text = "\n".join(strings)
        for suffix in _SUFFIX.finditer(text):
            line = text[max(0, suffix.start() - _LONGEST_PATH) : suffix.end()].rpartition("\n")[2]
            word = _last_word(_HOLE.sub("?", line))
            if word == suffix[0] and line != word:
                continue  # Prose: "a name that ends in .sql".
            name = f"?{word}" if word.startswith(".") and "/" not in word else word
            if "*" in name:
                self.add_glob(found, origin, name.replace("?", "*"), strings)
            elif "?" in paths.name(name):
                found.patterns.append(name.replace("?", "*"))
            else:
                found.files.extend(self._named(origin, line, strings) or self._named(origin, name, strings))
        return found

    def add_glob(self, found: Mentions, origin: str, glob: str, strings: list[str]) -> None:
        if matches := self.matching(origin, glob, strings):
            found.files.extend(matches)
        else:
            found.globs.append(glob)

    def filled_in(self, origin: str, patterns: Iterable[str], strings: list[str]) -> list[str]:
        """The files that these patterns give with a word from the code, or with its own name."""
        words = {*_WORD.findall(" ".join(strings)), paths.name(origin).removesuffix(".py")}
        found = []
        for pattern in patterns:
            stem = paths.name(pattern).partition(".")[0]
            for word in sorted(words):
                if named := self._by_stem.get(stem.replace("*", word)):
                    found += paths.nearest(origin, fnmatch.filter(named, f"*{paths.name(pattern)}"))
        return found

    def matching(self, origin: str, pattern: str, strings: list[str]) -> list[str]:
        """All that a glob may mean: in the folders that the code names, or else beside the code."""
        return self.in_named_folders(origin, pattern, strings) or self._glob(
            paths.parent(origin), paths.name(pattern)
        )

    def in_named_folders(self, origin: str, pattern: str, strings: list[str]) -> list[str]:
        words = {paths.name(each.rstrip("/")) for each in (*strings, paths.parent(pattern))} - {"."}
        named = {each for word in words for each in paths.nearest(origin, self._folders_named.get(word, []))}
        # In `HERE / "sql" / "orders"`, the first is only the way to the second.
        innermost = named - {outer for folder in named for outer in paths.ancestors(folder)}
        return sorted({path for folder in innermost for path in self._glob(folder, paths.name(pattern))})

    def _glob(self, folder: str, glob: str) -> list[str]:
        if (folder, glob) not in self._globbed:
            inside = self._by_folder.get(folder, [])
            self._globbed[folder, glob] = [path for path in inside if fnmatch.fnmatch(paths.name(path), glob)]
        return self._globbed[folder, glob]

    def _named(self, origin: str, name: str, strings: list[str]) -> list[str]:
        """By the longest end of the name that is known, for its start may be `/opt/airflow` or a variable."""
        parts = name.split("/")
        tails = (self._by_tail.get("/".join(parts[skip:])) for skip in range(len(parts)))
        candidates = next(filter(None, tails), [])
        if len(candidates) < 2:
            return candidates
        if (beside := paths.join(paths.parent(origin), name)) in candidates:
            return [beside]
        near = paths.nearest(origin, candidates)
        words = set(_WORD.findall(" ".join(strings)))
        return [path for path in near if paths.name(paths.parent(path)) in words] or near


def _last_word(line: str) -> str:
    return re.split(r"[^\w./*?-]", line)[-1]
