"""Resolves dotted names to the project's own Python files."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from harness.estate import paths
from harness.records.layout import Layout


class ModuleIndex:
    def __init__(self, files: Iterable[str], layout: Layout) -> None:
        self._layout = layout
        self._files = {path for path in files if path.endswith(".py")}
        self._folders = {folder for path in self._files for folder in paths.ancestors(path)}
        self.roots_offering: dict[str, list[str]] = defaultdict(list)
        """By top-level name, the folders from which it could be imported."""
        for path in sorted(self._files | self._folders - {"."}):
            self.roots_offering[paths.name(path).removesuffix(".py")].append(paths.parent(path))
        self._roots = cache(self._roots_of)
        self.under = cache(self._under)

    def resolve(self, dotted: str, importer: str) -> list[str]:
        """The files that run on this import: each package's `__init__.py`, then the module."""
        name = dotted.lstrip(".")
        level = len(dotted) - len(name)
        if level:
            package = paths.join(paths.parent(importer), *[".."] * (level - 1))
            init = paths.join(package, "__init__.py")
            below = self.under(package, name)
            return [init, *below] if init in self._files else [*below]
        top, _, rest = name.partition(".")
        if top == self._layout.package_name:
            return self.under(".", rest)
        if top == "airflow" or top not in self.roots_offering:
            return []
        found = (self.under(root, name) for root in self._roots(paths.parent(importer)))
        return next(filter(None, found), [])

    def _roots_of(self, folder: str) -> list[str]:
        layout = self._layout
        # A file's own folder comes last: it is importable only where the code adds it to `sys.path`.
        own = paths.holder(folder, layout.dags)
        dags = [own] if own else paths.nearest(f"{folder}/_", list(layout.dags))
        shared = sorted((*layout.plugins, *layout.import_roots), key=lambda root: _distance(folder, root))
        return [*dags, *shared, folder]

    def _under(self, root: str, dotted: str) -> list[str]:
        found, here = [], root
        for part in dotted.split("."):
            here = part if here == "." else f"{here}/{part}"
            if f"{here}/__init__.py" in self._files:
                found.append(f"{here}/__init__.py")
            elif f"{here}.py" in self._files:
                return [*found, f"{here}.py"]
            elif here not in self._folders:
                break
        return found


def _distance(folder: str, root: str) -> int:
    around = [folder, *paths.ancestors(folder)]
    return next(steps for steps, each in enumerate(around) if paths.is_within(root, each))
