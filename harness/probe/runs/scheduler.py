"""Takes one DAG through a run: dependency order, trigger rules, mapping, skips and callbacks."""

from __future__ import annotations

import heapq
import json
import re
from collections import defaultdict
from datetime import timedelta
from typing import Any, Iterator

from harness.probe.airflows.base import Airflow
from harness.probe.runs import callbacks, failures, mapping, trigger_rules
from harness.probe.runs.attempt import TOO_SLOW, TaskAttempt, Watcher
from harness.probe.runs.run import PlannedRun, RunEvent
from harness.probe.runs.second_passes import SecondPasses
from harness.probe.values import asset_name, plain
from harness.probe.world.assembly import World
from harness.probe.world.choices import choices
from harness.probe.world.clock import clock
from harness.probe.world.recorder import recorder

NOT_RUN = (trigger_rules.SKIPPED, trigger_rules.UPSTREAM_FAILED)
FAILED = ("failed", trigger_rules.UPSTREAM_FAILED)
EVENT_OF_STATE = {"success": "success", "failed": "failure", "skipped": "skipped"}


class Scheduler:
    def __init__(self, airflow: Airflow, world: World, watcher: Watcher, dag: Any, definition: Any) -> None:
        self.dag = dag
        self.events: dict[str, RunEvent] = {}
        """The latest for each asset that the DAG has updated."""
        self._airflow, self._world, self._watcher = airflow, world, watcher
        self._definitions = definition["tasks"]
        self._order = list(_in_dependency_order(dag))
        self._callbacks = {
            task.task_id: callbacks.take_callbacks(task, callbacks.OF_A_TASK) for task in dag.tasks
        }
        self._dag_callbacks = callbacks.take_callbacks(dag, callbacks.OF_A_DAG)
        self._wanted_keys: dict[str, set[str]] = defaultdict(set)
        for task_id, key in re.findall(r"<output of ([^\[]+)\[([^\]]+)\]>", json.dumps(self._definitions)):
            self._wanted_keys[task_id] |= {key} - {"return_value"}
        self._too_slow: set[str] = set()
        self._second_passes = SecondPasses(world.placeholders, self._attempt_again)
        self._tried: set[tuple[object, ...]] = set()
        """Tasks and callbacks, with the kind of run in which they were."""

    def begin(self, run: PlannedRun) -> None:
        self._run = run
        self._context: Any = None
        self._states: dict[str, dict[int, str]] = {}
        self._lengths: dict[str, int] = {}
        self._skips: set[str] = set()
        self._facts: list[dict[str, Any]] = []
        self._world.operators.intercept()
        clock.set(run.clock)
        self._airflow.begin(self.dag, run)

    def complete(self) -> dict[str, Any]:
        for task in self._order:
            self._schedule(task)
        failed = any(self._has_failed(task) for task in self._order if not task.downstream_task_ids)
        self._run_out_of_turn()
        if self._second_passes.make(self._run, self._facts):
            for facts in self._facts:  # a branch task has just skipped others
                self._airflow.settle(facts["task_id"], facts["index"], facts["state"])
        self._airflow.finish("failed" if failed else "success")
        return {"label": self._run.label, "tasks": self._facts, "callbacks": self._call_dag_callbacks()}

    def _has_failed(self, task: Any) -> bool:
        return any(state in FAILED for state in self._states[task.task_id].values())

    def _schedule(self, task: Any) -> None:
        count = mapping.instances(task, self._length_of)
        if count:
            self._airflow.expand(task, count)
        self._states[task.task_id] = {}
        indexes = range(count) if count else [-1]
        for index in indexes:
            state = self._state_without_running(task, index, count)
            facts = {"state": state} if state else self._attempt(task, index)
            self._facts.append({"task_id": task.task_id, "index": index, **facts})
            self._states[task.task_id][index] = str(facts["state"])
            self._airflow.settle(task.task_id, index, str(facts["state"]))

    def _run_out_of_turn(self) -> None:
        """A branch that these runs do not take is production code all the same."""
        idle = [facts for facts in self._facts if facts["state"] in NOT_RUN and not facts.get("rendered")]
        if all((facts["task_id"], self._run.kind) in self._tried for facts in idle):
            return
        for facts in idle:
            task = self.dag.get_task(facts["task_id"])
            is_unexpanded = facts["index"] < 0 and mapping.instances(task, self._length_of) is not None
            if not is_unexpanded:
                triggers = len(self._airflow.triggers)
                facts["out_of_turn"] = self._attempt(task, facts["index"])
                del self._airflow.triggers[triggers:]
                self._airflow.settle(task.task_id, facts["index"], facts["state"])

    def _attempt_again(self, facts: dict[str, Any]) -> dict[str, Any]:
        triggers, events, context = len(self._airflow.triggers), dict(self.events), self._context
        made = self._attempt(self.dag.get_task(facts["task_id"]), facts["index"])
        del self._airflow.triggers[triggers:]
        self.events, self._context = events, context
        return made

    def _state_without_running(self, task: Any, index: int, count: int | None) -> str | None:
        """None if the instance is to run."""
        if task.task_id in self._skips:
            return trigger_rules.SKIPPED
        rule = plain(task.trigger_rule)
        state = trigger_rules.outcome(rule, self._upstream_states(task, index, rule))
        if state is trigger_rules.RUN and count == 0:
            return trigger_rules.SKIPPED
        return state

    def _upstream_states(self, task: Any, index: int, rule: str) -> Iterator[str]:
        group = mapping.mapped_group(task)
        for upstream in task.upstream_list:
            if rule == "all_done_setup_success" and not upstream.is_setup:
                continue
            states = self._states[upstream.task_id]
            in_same_mapped_group = group is not None and mapping.mapped_group(upstream) is group
            if in_same_mapped_group and index in states:
                yield states[index]
            else:
                yield from states.values()

    def _length_of(self, task: Any) -> int:
        states = self._states.get(task.task_id, {})
        if -1 in states:
            return self._lengths.get(task.task_id, 0)
        return list(states.values()).count("success")

    def _attempt(self, task: Any, index: int) -> dict[str, Any]:
        task_id, world = task.task_id, self._world
        self._tried.add((task_id, self._run.kind))
        # No two tasks at the same instant: XCom orders by time.
        clock.set(self._run.clock + timedelta(milliseconds=len(self._facts) + 1))
        given = {name: world.operators.given(task).get(name) for name in self._definitions[task_id]["given"]}
        keys = sorted(self._wanted_keys[task_id])
        attempt = TaskAttempt(world, given, keys, TOO_SLOW if task_id in self._too_slow else None)
        triggers = len(self._airflow.triggers)
        with world.watching() as activity, self._watcher.watching(attempt):
            ending = self._airflow.run_task(task, index)
            for trigger in self._airflow.triggers[triggers:]:
                details = {"logical date": trigger.logical_date, "conf": trigger.conf or {}}
                recorder.effect(f"triggering {trigger.dag_id}", details)
            if ending.state == "success":
                self._update_assets(task, attempt.context)
        facts = {
            **attempt.facts,
            "state": ending.state,
            "requests": activity.requests,
            "unproven_because": activity.unproven_because,
        }
        if ending.state not in ("success", "skipped", "removed"):
            facts["state"] = "failed"
            if ending.error:
                facts.setdefault("error", failures.describe(ending.error, world.project))
        if activity.unproven_because == TOO_SLOW:
            self._too_slow.add(task_id)
        self._skips.update(ending.skips)
        self._lengths[task_id] = attempt.length
        if attempt.context is None:
            return facts
        self._context = attempt.context
        facts = callbacks.without_links(facts, attempt.context)
        return {**facts, "callbacks": self._call_task_callbacks(task_id, facts["state"])}

    def _update_assets(self, task: Any, context: Any) -> None:
        outlets = getattr(task, "outlets", None) or ()
        for asset in (each for each in outlets if type(each).__name__ in ("Dataset", "Asset")):
            extra = dict(context["outlet_events"][asset].extra) if "outlet_events" in context else {}
            recorder.effect(f"updating the asset {asset_name(asset)}", extra)
            source = {"source_dag_id": task.dag_id, "source_task_id": task.task_id}
            self.events[asset_name(asset)] = RunEvent(
                asset, extra, {**source, "source_run_id": context["run_id"]}
            )

    def _call_task_callbacks(self, task_id: str, state: str) -> dict[str, Any]:
        """Those that are due, and once in each kind of run the others: a failure callback must work too."""
        called = {}
        for event, functions in self._callbacks[task_id].items():
            mark = (event, *map(id, functions), self._run.kind, repr(choices.overruled))
            is_due = event in ("execute", EVENT_OF_STATE.get(state))
            if is_due or mark not in self._tried:
                self._tried.add(mark)
                # Always the same exception, for the text of a real one differs between versions.
                has_exception = event in ("failure", "retry")
                self._context["exception"] = RuntimeError("a failure") if has_exception else None
                called[event] = self._call(functions)
        return called

    def _call_dag_callbacks(self) -> dict[str, Any]:
        if self._context is None:
            return {}
        called = {}
        for event, functions in self._dag_callbacks.items():
            self._context.pop("exception", None)
            self._context["reason"] = "success" if event == "success" else "task_failure"
            called[event] = self._call(functions)
        return called

    def _call(self, functions: list[Any]) -> dict[str, Any]:
        with self._watcher.watching(None):
            return callbacks.call(functions, self._context, self._world)


def _in_dependency_order(dag: Any) -> Iterator[Any]:
    """The same on every version, which Airflow's own order is not."""
    waiting = {task.task_id: len(task.upstream_task_ids) for task in dag.tasks}
    free = sorted(task_id for task_id, count in waiting.items() if not count)
    while free:
        task = dag.get_task(heapq.heappop(free))
        yield task
        for task_id in task.downstream_task_ids:
            waiting[task_id] -= 1
            if not waiting[task_id]:
                heapq.heappush(free, task_id)
