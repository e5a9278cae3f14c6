"""Gives a package that is not installed a stand-in, on both sides."""

from __future__ import annotations

import builtins
import functools
import sys
from typing import Any, Iterable, Sequence

from harness.probe.providers import is_airflow_or_provider
from harness.probe.world.project import Project
from harness.probe.world.recorder import recorder
from harness.probe.world.stand_ins import StandIn


class MissingModules:
    def __init__(self, project: Project | None, names: Iterable[str] = (), may_add: bool = False) -> None:
        """Only the legacy side may add names, or a migration could import whatever it liked.

        With no project, all that gets a stand-in is what a provider lacks.
        """
        self.names = set(names)
        self._project = project
        self._may_add = may_add
        self._stand_ins: dict[str, StandIn] = {}

    def install(self) -> None:
        self._real_import = getattr(builtins.__import__, "__wrapped__", builtins.__import__)
        vars(builtins)["__import__"] = functools.update_wrapper(
            functools.partial(self._import), self._real_import
        )

    def _import(
        self,
        name: str,
        globals: dict[str, Any] | None = None,
        locals: dict[str, Any] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        project = self._project
        if level or not project or not project.owns((globals or {}).get("__file__")):
            return self._import_for_library(name, globals, fromlist, level)
        sys.path[:] = [project.redirect(str(entry)) for entry in sys.path]
        if is_airflow_or_provider(name):
            return self._real_import(name, globals, locals, fromlist, level)
        if not any(name == faked or name.startswith(f"{faked}.") for faked in self.names):
            try:
                return self._real_import(name, globals, locals, fromlist, level)
            except ImportError as error:
                missing = _missing_module(error, name, fromlist)
                if not missing or not self._may_add or self._must_stay_missing(project, missing, name):
                    raise
                self.names.add(missing)
        return self._stand_in(name, fromlist)

    def _import_for_library(
        self, name: str, globals: dict[str, Any] | None, fromlist: Sequence[str] | None, level: int
    ) -> Any:
        try:
            return self._real_import(name, globals, None, fromlist, level)
        except ImportError:
            importer = (globals or {}).get("__name__", "")
            if name.partition(".")[0] not in LEFT_OUT_DRIVERS or not importer.startswith("airflow."):
                raise
        return self._stand_in(name, fromlist)

    def _must_stay_missing(self, project: Project, missing: str, name: str) -> bool:
        """A part of the project, or a module that the code is ready to do without."""
        if project.expects_failure():
            return True
        package = sys.modules.get(missing.rpartition(".")[0])
        folders = getattr(package, "__path__", ())
        return any(project.owns(f"{folder}/") for folder in folders) or project.has_module(name)

    def _stand_in(self, name: str, fromlist: Sequence[str] | None) -> Any:
        top, *rest = name.split(".")
        recorder.faked.add(f"the module {name}")
        found = self._stand_ins.setdefault(top, StandIn(top, f"it uses {top}, which is not installed"))
        return functools.reduce(getattr, rest if fromlist else (), found)


LEFT_OUT_DRIVERS = frozenset(("MySQLdb", "pyspark", "pymssql", "pyodbc", "sasl", "kerberos", "cx_Oracle"))
"""Providers import these, but they need a compiler or a server's libraries, so environments go without."""


def _missing_module(error: ImportError, name: str, fromlist: Sequence[str] | None) -> str | None:
    if isinstance(error, ModuleNotFoundError):
        return error.name if f"{name}.".startswith(f"{error.name}.") else None
    # `from google.cloud import storage`: the namespace is there, but not this part of it.
    is_namespace = name in sys.modules and getattr(sys.modules[name], "__file__", None) is None
    lacks_a_part = is_namespace and error.name == name and bool(fromlist)
    return name if lacks_a_part else None
