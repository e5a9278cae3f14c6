"""Changes a library as soon as it has been imported, and costs nothing if it never is."""

from __future__ import annotations

import importlib.util
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, Callable

Change = Callable[[ModuleType], None]


class _ChangingFinder:
    def __init__(self) -> None:
        self.changes: dict[str, Change] = {}
        self._searching: set[str] = set()

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        if name not in self.changes or name in self._searching:
            return None
        self._searching.add(name)
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self._searching.remove(name)
        if spec and spec.origin and spec.loader:
            loader: Any = spec.loader
            execute = loader.exec_module

            def execute_and_change(module: ModuleType) -> None:
                execute(module)
                self.changes[name](module)

            loader.exec_module = execute_and_change
        return spec


_finder = _ChangingFinder()


def when_imported(name: str, change: Change) -> None:
    if name in sys.modules:
        change(sys.modules[name])
        return
    _finder.changes[name] = change
    if _finder not in sys.meta_path:
        sys.meta_path.insert(0, _finder)
