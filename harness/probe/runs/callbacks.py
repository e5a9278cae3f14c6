"""Calls callbacks where their errors can be seen. Airflow would only log them."""

from __future__ import annotations

import contextlib
import copy
from typing import Any
from urllib.parse import quote

from harness.probe.runs import failures
from harness.probe.values import map_text
from harness.probe.world.assembly import World
from harness.probe.world.operators import parameters_of
from harness.probe.world.recorder import NeedsOutsideWorld, recorder

OF_A_TASK = ("execute", "success", "failure", "retry", "skipped")
OF_A_DAG = ("success", "failure")


def take_callbacks(owner: Any, events: tuple[str, ...]) -> dict[str, list[Any]]:
    """By event. Airflow is left with none to call."""
    taken = {}
    for event in events:
        name = f"on_{event}_callback"
        found = listed(getattr(owner, name, None))
        if found:
            taken[event] = found
            empty: Any = [] if isinstance(getattr(owner, name), list) else None
            if hasattr(owner, "partial_kwargs"):
                owner.partial_kwargs[name] = empty
            else:
                object.__setattr__(owner, name, empty)
    return taken


def listed(callbacks: Any) -> list[Any]:
    if isinstance(callbacks, (list, tuple)):
        return list(callbacks)
    return [callbacks] if callbacks else []


def call(callbacks: list[Any], context: Any, world: World) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    with world.watching() as activity:
        for callback in callbacks:
            try:
                if type(callback).__module__.startswith("airflow.providers."):
                    _render_notifier(callback, context)
                else:
                    callback(context)
            except NeedsOutsideWorld as stop:
                facts["stopped"] = True
                activity.mark_unproven(str(stop))
            except BaseException as error:
                facts.setdefault("error", failures.describe(error, world.project))
    facts.update(requests=activity.requests, unproven_because=activity.unproven_because)
    return without_links(facts, context)


def without_links(facts: dict[str, Any], context: Any) -> dict[str, Any]:
    """Each version links to its own user interface, and to the run by its own id."""
    with contextlib.suppress(Exception):
        if "://" in repr(facts):
            url, run = context["ti"].log_url, quote(context["run_id"], safe="")
            facts = map_text(facts, lambda text: text.replace(url, "<link to the log>"))
            return dict(map_text(facts, lambda text: text.replace(run, "<run id in a link>")))
    return facts


def _render_notifier(notifier: Any, context: Any) -> None:
    rendered = copy.copy(notifier)
    rendered.render_template_fields(context)
    defaults = parameters_of(notifier.__class__)
    names = [*notifier.template_fields, *(name for name in defaults if name.endswith("conn_id"))]
    fields = {name: getattr(rendered, name, None) for name in names}
    set_fields = {name: value for name, value in fields.items() if value and value != defaults.get(name)}
    recorder.request(type(notifier).__name__, set_fields, "it sends a notification")
