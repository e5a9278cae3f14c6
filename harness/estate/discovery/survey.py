"""What uses what among a project's files. Each file is read at most once."""

import codecs
import re
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from harness.common.text import text_or_nothing
from harness.estate import paths
from harness.estate.discovery.imports import ModuleIndex
from harness.estate.discovery.modules import ScannedModule
from harness.estate.discovery.plugins import plugin_in, plugins_used
from harness.estate.discovery.resources import SUFFIXES, YAML, Mentions, ResourceIndex
from harness.records.layout import Layout

_DOTTED_VALUE = re.compile(r"""(?::|-) +["']?([A-Za-z_]\w*(?:\.\w+)+)["']? *$""", re.MULTILINE)
_DOTTED = re.compile(r"[\w.]+")
_IMPORTS_BY_STRING = re.compile(r"import_(?:module|string|_)\(")
_PYTHON_FILE_VALUE = re.compile(r"""_file: +["']?(\S+\.py)\b""")
_COMMENT_LINE = re.compile(r"^ *(?:#|--).*", re.MULTILINE)
_CALLS_DAG_FACTORY = re.compile(r"(?<!def )load_yaml_dags\(")
_LISTS_A_FOLDER = re.compile(r"listdir\(|iterdir\(|scandir\(|os\.walk\(")


class Survey:
    def __init__(self, root: Path, files: list[str], layout: Layout) -> None:
        self.python_files = [path for path in files if path.endswith(".py")]
        self.resources = ResourceIndex(
            path for path in files if paths.holder(path, layout.dags) or not paths.NOT_DEPLOYED.search(path)
        )
        self.text = cache(lambda path: text_or_nothing(root / path))
        self.module = cache(lambda path: ScannedModule(self.text(path)))
        self.mentions = cache(self._mentions)
        self.code_used = cache(self._code_used)
        self._root = root
        self._homes = set(map(paths.parent, layout.dags))
        self._layout = layout
        self.modules = ModuleIndex(files, layout)
        in_plugins = [path for path in self.python_files if paths.holder(path, layout.plugins)]
        self.plugins = list(filter(None, (plugin_in(path, self.module(path)) for path in in_plugins)))

    def is_unreadable(self, path: str) -> bool:
        if self.text(path):
            return False
        file = self._root / path
        return not file.exists() or file.stat().st_size > len(codecs.BOM_UTF8)

    def may_belong_to(self, user: str, resource: str) -> bool:
        """Not what lies with another deployment, and not JSON with no Jinja in it, such as a schema."""
        home = paths.holder(resource, self._homes)
        if home and not paths.is_within(user, home):
            return paths.holder(user, self._homes) is None
        return not resource.endswith(".json") or "{{" in self.text(resource)

    def names_imported(self, path: str) -> list[str]:
        """Also those that YAML names, such as an operator's class."""
        if path.endswith(YAML):
            return _DOTTED_VALUE.findall(self.text(path))
        if not path.endswith(".py"):
            return []
        module = self.module(path)
        by_string = module.strings if _IMPORTS_BY_STRING.search(module.code) else []
        return [each.dotted for each in module.imports] + list(filter(_DOTTED.fullmatch, by_string))

    def _code_used(self, path: str) -> list[str]:
        """The Python files that this file, of any kind, needs directly."""
        text = self.text(path)
        imported = [each for name in self.names_imported(path) for each in self.modules.resolve(name, path)]
        named = _PYTHON_FILE_VALUE.findall(text) if path.endswith(YAML) else []
        by_path = [each for name in named for each in self._file_named(path, name)]
        is_plugin_code = any(paths.is_within(path, folder) for folder in self._layout.plugins)
        plugins = [] if is_plugin_code else paths.nearest(path, plugins_used(text, self.plugins))
        return [each for each in dict.fromkeys([*imported, *by_path, *plugins]) if each != path]

    def _file_named(self, origin: str, name: str) -> list[str]:
        folders = self.modules.roots_offering.get(paths.name(name).removesuffix(".py"), [])
        candidates = [paths.join(folder, paths.name(name)) for folder in folders]
        return paths.nearest(origin, [each for each in candidates if each in self.python_files])

    def _mentions(self, path: str) -> Mentions:
        if not path.endswith(".py"):
            return self.resources.mentioned(path, _COMMENT_LINE.sub("", self.text(path)).splitlines())
        module = self.module(path)
        # `template_ext = (".sql",)` names no file.
        is_operator = "template_ext" in module.code
        strings = [each for each in module.strings if each not in SUFFIXES] if is_operator else module.strings
        found = self.resources.mentioned(path, strings)
        names_yaml = any(each.endswith(YAML) for each in found.files)
        if not names_yaml and _reads_all_yaml(module):
            self.resources.add_glob(found, path, "*.y*ml", module.strings)
        return found


def _reads_all_yaml(module: ScannedModule) -> bool:
    if _CALLS_DAG_FACTORY.search(module.code):
        return True
    return "yaml" in module.code and _LISTS_A_FOLDER.search(module.code) is not None


def reachable(starts: Iterable[str], edges: Callable[[str], Iterable[str]]) -> list[str]:
    """The starts and all that they lead to, each after those that it leads to. A cycle is cut."""
    order: list[str] = []
    seen: set[str] = set()
    stack = [("", iter(starts))]
    while stack:
        path, remaining = stack[-1]
        step = next(remaining, None)
        if step is None:
            stack.pop()
            order.append(path)
        elif step not in seen:
            seen.add(step)
            stack.append((step, iter(edges(step))))
    return order[:-1]
