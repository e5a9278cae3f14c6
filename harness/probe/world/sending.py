"""Runs a provider's operator up to its hook, to learn what it would send.

It runs on a copy and leaves no trace, for what a provider does on the way differs between its versions.
"""

from __future__ import annotations

import asyncio
import contextlib
import copy
import functools
import importlib
import inspect
import sys
from typing import Any, Callable, Iterator
from unittest import mock

from harness.probe.runs import failures
from harness.probe.values import plain
from harness.probe.world.choices import choices
from harness.probe.world.clock import clock
from harness.probe.world.project import Project
from harness.probe.world.recorder import NeedsOutsideWorld, recorder

MOST_CALLS = 25


def can_be_driven(task: Any) -> bool:
    """Not one that tells Airflow what to run."""
    may_skip_others = hasattr(task, "skip") and not hasattr(task, "poke")  # a legacy sensor has both
    return not may_skip_others and not getattr(task, "subdag", None)


def drive(
    task: Any, execute: Callable[..., Any], context: Any, project: Project, collect: Callable[[], None]
) -> dict[str, Any]:
    results: dict[str, Any] = {}
    sending: dict[str, Any] = {"task_id": task.task_id, "results": results}
    connections_read = recorder.connections_read
    collect()
    with recorder.new_activity(MOST_CALLS) as activity, choices.driving(), _without_effects(task):
        try:
            execute(_watched_copy(task, project, results), _without_stored_state(context))
        except NeedsOutsideWorld as stop:
            sending["stopped_because"] = str(stop)
        except BaseException as error:
            has_asked = bool(activity.unproven_because) or recorder.connections_read > connections_read
            sending.update(_ending(error, has_asked, project))
        sending["calls"] = list(activity.requests)
        collect()
    return sending


def _without_stored_state(context: Any) -> Any:
    """There an operator would keep the id of its made-up job, and look for it again."""
    if type(context) is not dict:
        return context
    return {key: value for key, value in context.items() if key != "task_state_store"}


def _ending(error: BaseException, has_asked: bool, project: Project) -> dict[str, Any]:
    kind = type(error).__name__
    if kind == "TaskDeferred":
        return {"stopped_because": "it waits for a trigger"}
    described = failures.describe(error, project)
    is_the_sandbox = failures.sandbox_limit_behind(error) or isinstance(error, ImportError)
    is_its_own = bool(described["place"]) or not (has_asked or is_the_sandbox)
    stopped = {"stopped_because": f"it raises {kind} without its outside system"}
    return {**stopped, "error": described} if is_its_own else stopped


def _watched_copy(task: Any, project: Project, results: dict[str, Any]) -> Any:
    """The team's own functions, such as a `response_filter`, run, and their results are kept."""

    def watched(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def call(*arguments: Any, **options: Any) -> Any:
            result = function(*arguments, **options)
            results.setdefault(name, plain(result))
            return result

        return call

    twin = copy.copy(task)
    for name, value in vars(task).items():
        if type(value) in (dict, list):
            vars(twin)[name] = copy.copy(value)
        elif inspect.isfunction(value) and project.owns(value.__code__.co_filename):
            vars(twin)[name] = watched(name, value)
    return twin


@contextlib.contextmanager
def _without_effects(task: Any) -> Iterator[None]:
    def wait(*_: Any, **__: Any) -> None:
        raise NeedsOutsideWorld("it waits for something outside")

    time_before = dict(vars(clock))
    with contextlib.ExitStack() as patches:
        patches.enter_context(mock.patch.object(asyncio, "sleep", wait))
        connection = (sys.modules.get("airflow.sdk") or sys.modules["airflow.models"]).Connection
        get_hook = _with_hook_for_placeholders(connection.get_hook, type(task))
        patches.enter_context(mock.patch.object(connection, "get_hook", get_hook))
        try:
            yield
        finally:
            vars(clock).update(time_before)


def _with_hook_for_placeholders(get_hook: Callable[..., Any], operator: type) -> Callable[..., Any]:
    """A placeholder has no type, so it gets the hook that the operator's provider has under the same name."""

    def get(connection: Any, **options: Any) -> Any:
        if connection.conn_type != "generic":
            return get_hook(connection, **options)
        kind: Any = next(_hooks_beside(operator), None)
        if kind is None:
            raise NeedsOutsideWorld(f"the type of the Connection {connection.conn_id} is not known")
        if not hasattr(kind, "conn_name_attr"):
            kind = type(kind.__name__, (kind,), {"conn_name_attr": "conn_id", "conn_type": "generic"})
        return kind(**{kind.conn_name_attr: connection.conn_id}, **(options.get("hook_params") or {}))

    return get


def _hooks_beside(operator: type) -> Iterator[Any]:
    for owner in operator.__mro__:
        name = owner.__module__.replace(".operators.", ".hooks.").replace(".sensors.", ".hooks.")
        if ".hooks." in name:
            with contextlib.suppress(ImportError):
                for member in vars(importlib.import_module(name)).values():
                    is_defined_there = inspect.isclass(member) and member.__module__ == name
                    if is_defined_there and hasattr(member, "get_connection"):
                        yield member
