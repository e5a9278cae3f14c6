"""Variables, Connections and environment variables: the user's where given, or else placeholders.

Code that is ready for a missing value, with a default or a `try`, finds it missing. That path needs proof.
"""

from __future__ import annotations

import functools
import json
import os
import re
import sys
from typing import Any, Callable, Iterator

from harness.probe.world.project import Project
from harness.probe.world.recorder import recorder


class Placeholder(str):
    """Text that also passes for a number or for parsed JSON, and that names where it came from."""

    def __new__(cls, name: str, structured: bool = False) -> Placeholder:
        made = super().__new__(cls, re.sub(r"[^\w.-]", "_", name))
        made._structured = structured
        return made

    _structured: bool

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str) or (self._structured and isinstance(key, int)):
            return Placeholder(f"{self}.{key}", structured=True)
        return super().__getitem__(key)

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if default is None else default

    def keys(self) -> list[str]:
        return ["placeholder"]

    def values(self) -> list[Any]:
        return [self["placeholder"]]

    def items(self) -> list[tuple[str, Any]]:
        return [("placeholder", self["placeholder"])]

    def __iter__(self) -> Iterator[str]:
        return iter([self[0]]) if self._structured else super().__iter__()

    def __int__(self) -> int:
        return 1

    def __float__(self) -> float:
        return 1.0


class Placeholders:
    def __init__(self, project: Project, request: dict[str, Any]) -> None:
        self.variables: dict[str, str] = dict(request["variables"])
        self.forced: set[str] = set(request["forced_placeholders"])
        """What gets a placeholder even though the code looked ready to do without."""
        self.withheld: set[str] = set()
        self._connections: dict[str, dict[str, Any]] = request["connections"]
        self._project = project

    def install(self) -> None:
        environment: Any = type(os.environ)
        environment.__getitem__ = self._with_environment_placeholders(environment.__getitem__)
        loads = json.loads

        @functools.wraps(loads)
        def loads_placeholders_too(text: Any, *arguments: Any, **options: Any) -> Any:
            if isinstance(text, Placeholder):
                return Placeholder(text, structured=True)
            return loads(text, *arguments, **options)

        vars(json)["loads"] = loads_placeholders_too

    def set_variable(self, key: str, value: str | None) -> None:
        recorder.effect(f"setting the Variable {key}", value)
        if value is None:
            self.variables.pop(key, None)
        else:
            self.variables[key] = value

    def variable(self, key: str, read: Callable[[], Any], missing: type[Exception], as_json: bool) -> Any:
        """What Airflow's own `read` gives, or a placeholder where it raises."""
        name = f"the Variable {key}"
        try:
            value = read()
        except missing:
            if key.startswith("__") or not self._grants(name, self._project.expects_failure()):
                raise
            return Placeholder(f"placeholder-{key}", as_json)
        if value is None and self._grants(name):
            return Placeholder(f"placeholder-{key}", as_json)
        return value

    def with_placeholders(self, get: Callable[..., Any], missing: type[Exception]) -> Callable[..., Any]:
        """`Variable.get`, with placeholders."""

        def get_or_make_up(key: str, *arguments: Any, **options: Any) -> Any:
            as_json = options.get("deserialize_json", arguments[1:2] == (True,))
            return self.variable(key, functools.partial(get, key, *arguments, **options), missing, as_json)

        return get_or_make_up

    def connection(self, conn_id: str) -> dict[str, Any]:
        if conn_id in self._connections:
            return self._connections[conn_id]
        recorder.faked.add(f"the Connection {conn_id}")
        parts = ("host", "login", "password", "schema")
        made_up = {part: f"placeholder-{part}-of-{conn_id}" for part in parts}
        return {"conn_type": "generic", "port": 1234, "extra": "{}", **made_up}

    def _grants(self, name: str, ready_without: bool = True) -> bool:
        if ready_without and name not in self.forced:
            self.withheld.add(name)
            return False
        recorder.faked.add(name)
        return True

    def _with_environment_placeholders(self, read: Callable[[Any, str], str]) -> Callable[[Any, str], str]:
        def getitem(environment: Any, key: str) -> str:
            try:
                return read(environment, key)
            except KeyError:
                frame, by_get = sys._getframe(1), False
                while frame.f_back and frame.f_code.co_name in ("get", "getenv") and not self._owns(frame):
                    if frame.f_locals.get("default") is not None:
                        raise
                    frame, by_get = frame.f_back, True
                # Airflow sets AIRFLOW_CTX_ itself: one that is missing has been removed.
                if not self._owns(frame) or key.startswith("AIRFLOW_CTX_"):
                    raise
                ready_without = by_get or self._project.expects_failure()
                if not self._grants(f"the environment variable {key}", ready_without):
                    raise
                return Placeholder(f"placeholder-{key}")

        return getitem

    def _owns(self, frame: Any) -> bool:
        return self._project.owns(frame.f_code.co_filename)
