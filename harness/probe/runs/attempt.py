"""Watches one task instance while Airflow's own runner renders and executes it."""

from __future__ import annotations

import contextlib
import copy
import json
import signal
import sys
from typing import Any, Callable, Iterable, Iterator

from harness.probe.airflows.base import Airflow
from harness.probe.runs import failures
from harness.probe.values import plain
from harness.probe.world.assembly import World
from harness.probe.world.journal import NeedsOutsideWorld, journal
from harness.probe.world.operators import StillWaiting
from harness.probe.world.stand_ins import MARK

STEERING = frozenset(("AirflowSkipException", "DownstreamTasksSkipped", "DagRunTriggerException"))
WAITING = frozenset(("TaskDeferred", "AirflowRescheduleException", "TaskAwaitingInput"))
TOO_SLOW = "it runs longer than limits.task_seconds"


class TaskAttempt:
    def __init__(
        self, world: World, given: dict[str, Any], wanted_keys: Iterable[str], excuse: str | None
    ) -> None:
        """`given` are the task's arguments, and `wanted_keys` the XComs that others take from it.

        With an `excuse`, the task is rendered and not executed.
        """
        self.facts: dict[str, Any] = {
            "fields": {},
            "field_errors": {},
            "static": [],
            "as_given": {},
            "xcoms": {},
        }
        self.context: Any = None
        self.length = 0
        """Of what it returned, for the tasks that are mapped over that."""
        self._world = world
        self._given = given
        self._wanted_keys = wanted_keys
        self._excuse = excuse

    def render(self, ti: Any, context: Any, render: Callable[[], Any]) -> Any:
        self.context = context
        before = {}
        for name in () if hasattr(ti.task, "partial_kwargs") else ti.task.template_fields:
            with contextlib.suppress(Exception):
                before[name] = getattr(ti.task, name)
                # Airflow renders nested objects in place, which on a worker does not outlive the task.
                shown = plain(before[name])
                if isinstance(shown, (dict, list)) and "<output of " not in json.dumps(shown):
                    setattr(ti.task, name, copy.deepcopy(before[name]))
        self._world.reseed()
        try:
            result = render()
        except Exception:
            self._render_one_by_one(ti.task, before, context)
            raise
        task = ti.task
        for name in sorted({*self._given, *task.template_fields}):
            if hasattr(task, name):
                self._note_field(name, plain(getattr(task, name)), before, name in task.template_fields)
        self._render_as_given(task, before, context)
        self.facts["rendered"] = True
        vars(task).update(execute=self._watching(task, ti), execution_timeout=None)
        return result

    def _note_field(self, name: str, value: Any, before: dict[str, Any], templated: bool) -> None:
        has_jinja = "{{" in json.dumps(value)
        if templated or has_jinja:
            self.facts["fields"][name] = value
            if not has_jinja and name in before and plain(before[name]) == value:
                self.facts["static"].append(name)

    def _render_as_given(self, task: Any, held: dict[str, Any], context: Any) -> None:
        """An operator may take an argument apart, and in another way in each version."""
        for name in held.keys() & self._given.keys():
            given = self._given[name]
            if isinstance(given, str) and "{{" in given and given != held[name]:
                with contextlib.suppress(Exception):
                    self.facts["as_given"][name] = plain(task.render_template(given, context))

    def _render_one_by_one(self, task: Any, fields: dict[str, Any], context: Any) -> None:
        """Airflow stops at the first field that fails, which would hide the faults of the others."""
        for name, raw in fields.items():
            try:
                self._note_field(name, plain(task.render_template(raw, context)), fields, True)
            except Exception as error:
                self.facts["field_errors"][name] = failures.describe(error, self._world.project)

    def _watching(self, task: Any, ti: Any) -> Callable[..., Any]:
        real = task.execute

        def execute(*arguments: Any, **options: Any) -> Any:
            self.facts["started"] = True
            self._world.reseed()
            try:
                if self._excuse:
                    raise NeedsOutsideWorld(self._excuse)
                return self._returned(task, real, arguments, options)
            except BaseException as error:
                self._stopped_by(error)
            return self._made_up_result(task, ti)

        return execute

    def _returned(self, task: Any, execute: Callable[..., Any], arguments: Any, options: Any) -> Any:
        # On 1.10 a Bash task keeps its output to itself unless asked. It is compared all the same.
        shares_output = vars(task).get("xcom_push_flag", True)
        if not shares_output and hasattr(task, "bash_command"):
            vars(task)["xcom_push_flag"] = True
        value = execute(*arguments, **options)
        self.facts["returned"] = plain(value)
        self.length = len(value) if isinstance(value, (list, tuple, dict)) else 0
        return storable(value) if shares_output else None

    def _stopped_by(self, error: BaseException) -> None:
        """Raises again what is the task's own doing."""
        activity, kind = journal.activity, type(error).__name__
        if kind in STEERING or (isinstance(error, SystemExit) and not error.code):
            raise error
        self.facts["stopped"] = True
        self._world.collect()
        if isinstance(error, StillWaiting):
            return
        if isinstance(error, NeedsOutsideWorld) or kind in WAITING:
            activity.unproven_because = activity.unproven_because or (
                str(error) if isinstance(error, NeedsOutsideWorld) else "it waits for a trigger"
            )
            return
        described = failures.describe(error, self._world.project)
        # With no line of the project in it, this is Airflow refusing a stand-in.
        if described["place"] or not activity.unproven_because:
            self.facts["error"] = described
        activity.unproven_because = activity.unproven_because or (
            TOO_SLOW if kind == "TimeIsUp" else failures.lack_behind(error)
        )
        if not activity.unproven_because:
            raise error

    def _made_up_result(self, task: Any, ti: Any) -> Any:
        """So that the tasks after this one have something to work on."""
        value = f"{MARK}result of {task.task_id}>"
        for key in self._wanted_keys:
            ti.xcom_push(key=key, value=f"{value}[{key}]")
        self.length = 1
        if getattr(task, "multiple_outputs", False):
            return {key: f"{value}[{key}]" for key in self._wanted_keys}
        feeds_mapping = hasattr(task, "iter_mapped_dependants") and next(task.iter_mapped_dependants(), None)
        return [value] if feeds_mapping else value


class Watcher:
    """Routes Airflow's calls to the attempt at hand."""

    def __init__(self, airflow: Airflow, seconds: float) -> None:
        self._attempt: TaskAttempt | None = None
        self._seconds = seconds
        kind = airflow.task_instance
        render, push = kind.render_templates, kind.xcom_push

        def render_templates(ti: Any, context: Any = None, **options: Any) -> Any:
            if self._attempt is None or self._attempt.context is not None:
                return render(ti, context, **options)
            return self._attempt.render(ti, context, lambda: render(ti, context, **options))

        def xcom_push(ti: Any, key: str, value: Any, *arguments: Any, **options: Any) -> Any:
            # The legacy BaseOperator has an `xcom_push` that only passes its caller's value on.
            caller = sys._getframe(2 if sys._getframe(1).f_code.co_name == "xcom_push" else 1)
            by_airflow = caller.f_globals.get("__name__", "").startswith(("airflow.", "harness."))
            if self._attempt and not by_airflow:
                self._attempt.facts["xcoms"][str(key)] = plain(value)
            return push(ti, key, storable(value), *arguments, **options)

        kind.render_templates, kind.xcom_push = render_templates, xcom_push

    @contextlib.contextmanager
    def watching(self, attempt: TaskAttempt | None) -> Iterator[None]:
        def time_is_up(*_: object) -> None:
            raise failures.TimeIsUp(TOO_SLOW)

        self._attempt = attempt
        signal.signal(signal.SIGALRM, time_is_up)
        signal.setitimer(signal.ITIMER_REAL, self._seconds, self._seconds)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            self._attempt = None


def storable(value: Any) -> Any:
    """As text where it holds a stand-in, which XCom could not store."""
    shown = plain(value) if journal.activity.unproven_because else None
    return shown if MARK in json.dumps(shown) else value
