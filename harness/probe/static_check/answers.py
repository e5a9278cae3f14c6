"""Answers the harness's lookups. Nothing of the project is loaded and nothing is faked."""

from __future__ import annotations

import datetime
import importlib
import inspect
from pathlib import Path
from typing import Any

from harness.probe.airflows.base import Airflow
from harness.probe.static_check import resolving
from harness.probe.static_check.resolving import AbsentError, Reached, UndecidedError
from harness.probe.static_check.sample_context import sample_context

OF_SOME_TASKS = ("exception", "reason", "templates_dict", "asset_state_store")
"""Keys that only a callback or a certain kind of task is given."""
OF_THE_USER = ("var", "conn")


class Answerer:
    def __init__(self, airflow: Airflow, generation: int, scratch: Path) -> None:
        self._airflow, self._scratch = airflow, scratch
        # Airflow 1.10 only warns of an argument that no operator takes.
        self._strict_base = airflow.operator if generation > 1 else None

    def answer(self, lookup: dict[str, Any]) -> dict[str, Any]:
        # Outside the `try`: with no context every lookup would be undecided, and no fault found.
        context = None if lookup["kind"] == "module" else sample_context(self._airflow, self._scratch)
        try:
            reached = self._start(lookup, context)
            for step in lookup["steps"]:
                if isinstance(step, str):
                    reached = resolving.attribute(reached, step)
                else:
                    reached = resolving.called(reached, step, self._strict_base)
            return {"status": "found", "identity": _identity(reached.value), "keywords": reached.keywords}
        except AbsentError as absent:
            return {"status": "absent", "error": absent.args[0], "problem": absent.args[1]}
        except (Exception, SystemExit):  # also a library that is there, but cannot start in the sandbox
            return {"status": "undecided"}

    def _start(self, lookup: dict[str, Any], context: Any) -> Reached:
        kind, root = lookup["kind"], lookup["root"]
        if kind == "module":
            return resolving.module(root)
        if kind == "python":
            names = {name: importlib.import_module(name) for name in ("datetime", "pendulum")}
            return Reached(eval(root, {**names, "context": context}), root)
        if kind == "jinja":
            return Reached(context["task"].render_template(root, context), root)
        if root in context:
            return Reached(None if root in OF_THE_USER else context[root], root)
        if root in OF_SOME_TASKS:
            raise UndecidedError
        raise AbsentError("KeyError", f"the context has no key {root}")


def _identity(value: Any) -> str | None:
    """Equal for two things only if they are the same, also on another Airflow."""
    if inspect.isclass(value) or inspect.isroutine(value):
        return f"{getattr(value, '__module__', '')}.{value.__qualname__}"
    if isinstance(value, datetime.date):
        return f"date {value.isoformat()}"
    if isinstance(value, (str, int, float)):
        return f"value {value!r}"
    return None
