"""What the two versions of a DAG render and do, run by run."""

from collections import Counter
from collections.abc import Iterator

from harness.probe.world.stand_ins import MARK
from harness.qa.compare import activities
from harness.qa.compare.activities import FAILS_ON_BOTH
from harness.qa.compare.comparison import ABSENT, Comparison, Place, as_text
from harness.qa.compare.renames import Renames
from harness.qa.compare.templates import Templates
from harness.qa.observation import Dag, Instance, Run
from harness.records.evidence import Area


class Runs:
    def __init__(self, dag_id: str, legacy: Dag, target: Dag, renames: Renames) -> None:
        self.executed: set[str] = set()
        self.rendered: set[str] = set()
        self.rendered_fields: set[tuple[str, str]] = set()
        self._place = Place(Area.EXECUTION, dag_id)
        self._legacy, self._target = legacy, target
        self._renames = renames

    def compare(self) -> Iterator[Comparison]:
        made = {run.label: run for run in self._target.runs}
        if missing := [run.label for run in self._legacy.runs if run.label not in made]:
            yield self._place.differs(
                "runs", ", ".join(missing), "no such runs", self._target.runs_left_out.get(missing[0], "")
            )
        for run in self._legacy.runs:
            if run.label in made:
                yield from self._run(run, made[run.label])
        for label, reason in self._legacy.runs_left_out.items():
            yield self._place.not_exercised(label, reason)
        for task_id in sorted((self._legacy.tasks.keys() & self._target.tasks.keys()) - self.rendered):
            yield Place(Area.TEMPLATES, self._place.dag_id, task_id).not_exercised(
                "rendering", "no run got that far"
            )

    def _run(self, legacy: Run, target: Run) -> Iterator[Comparison]:
        place = self._place._replace(run=legacy.label)
        instances = {(each.task_id, each.index): each for each in target.tasks}
        counts = [Counter(each.task_id for each in run.tasks if each.index >= 0) for run in (legacy, target)]
        blocked = {each.task_id for each in target.tasks if each.state == "upstream_failed"}
        for task_id in sorted((counts[0].keys() | counts[1].keys()) - blocked):
            yield place._replace(task_id=task_id).compare(
                "mapped instances", counts[0][task_id], counts[1][task_id]
            )
        cut_short: set[str] = set()
        for before in legacy.tasks:
            after = instances.get((before.task_id, before.index))
            if after and (comparable := self._past_the_sandbox(before, after, cut_short)):
                yield from self._instance(
                    place._replace(task_id=before.task_id, map_index=before.index), comparable, after
                )
        yield from activities.callbacks(place, legacy.callbacks, target.callbacks, self._renames)

    def _past_the_sandbox(self, legacy: Instance, target: Instance, cut_short: set[str]) -> Instance | None:
        """What to compare, where only the target could tell that a failure was for a lack in the sandbox."""
        if legacy.state == "failed" and target.state == "success" and target.unproven_because:
            cut_short.add(legacy.task_id)
            return legacy.model_copy(
                update={"state": target.state, "unproven_because": target.unproven_because}
            )
        if legacy.state != target.state and cut_short & set(self._legacy.tasks[legacy.task_id].upstream):
            cut_short.add(legacy.task_id)
            return None
        return legacy

    def _instance(self, place: Place, legacy: Instance, target: Instance) -> Iterator[Comparison]:
        if target.state == "upstream_failed" != legacy.state:
            # Mostly the echo of a failure that is reported at its source, but a trigger rule can cause it.
            yield place.differs("state", legacy.state, target.state)
            return
        yield from self._templates(place.within(Area.TEMPLATES), legacy, target)
        if activities.is_new_fault(legacy.error, target.error):
            if not (
                legacy.unproven_because
                and not legacy.requests
                and not legacy.error
                and not _is_in_own_code(target)
            ):
                expected = "another error" if legacy.error else legacy.state
                where = place if target.started else place.within(Area.TEMPLATES)
                if not target.field_errors:
                    yield where.differs(
                        "state" if target.started else "rendering", expected, f"failed: {target.error}"
                    )
                return
        elif legacy.state != target.state:
            yield place.differs("state", legacy.state, target.state, str(target.error or ""))
            return
        yield from self._execution(place, legacy, target)
        yield from activities.callbacks(place, legacy.callbacks, target.callbacks, self._renames)
        if legacy.out_of_turn and target.out_of_turn:
            forced = place._replace(run=f"{place.run}, out of turn")
            yield from self._instance(forced, legacy.out_of_turn, target.out_of_turn)

    def _execution(self, place: Place, legacy: Instance, target: Instance) -> Iterator[Comparison]:
        if not (legacy.started or legacy.error):
            yield place.same("state")
            return
        if target.unproven_because and not legacy.unproven_because and not legacy.error:
            yield place.differs("execution", "that it runs to its end", target.unproven_because)
            return
        yield from activities.requests(place, "", legacy, target, self._renames)
        if legacy.has_returned and target.has_returned and not self._has_only_begun_to_return(place, legacy):
            values = [place.compare("returned value", legacy.returned, target.returned)]
        else:
            values = []
        for key in sorted(legacy.xcoms.keys() | target.xcoms.keys()):
            values.append(
                place.compare(f"XCom {key}", legacy.xcoms.get(key, ABSENT), target.xcoms.get(key, ABSENT))
            )
        if reason := _why_unproven(legacy, target):
            yield from (comparison for comparison in values if comparison.differs)
            yield place.not_exercised("execution", reason)
        else:
            self.executed.add(str(place.task_id))
            yield place.same("state")
            yield from values

    def _has_only_begun_to_return(self, place: Place, legacy: Instance) -> bool:
        """An operator of Airflow's that returned nothing may now. A task that pulls the value shows it."""
        task = self._legacy.tasks[str(place.task_id)]
        runs_own_code = {"python_callable", "bash_command"} & task.effective.keys()
        # Before 2.3 it kept its condition to itself. The states after it show what that was.
        only_steers = task.operator == "ShortCircuitOperator"
        is_airflows = task.lineage[-1].startswith("airflow.")
        return legacy.returned is None and is_airflows and (only_steers or not runs_own_code)

    def _templates(self, place: Place, legacy: Instance, target: Instance) -> Iterator[Comparison]:
        task_id = str(place.task_id)
        templates = Templates(self._legacy.tasks[task_id], self._target.tasks[task_id], self._renames)
        yield from templates.compare(place, legacy, target)
        self.rendered_fields.update((task_id, name) for name in templates.compared)
        if legacy.rendered and target.rendered:
            self.rendered.add(task_id)


def _is_in_own_code(instance: Instance) -> bool:
    return bool(instance.error and (instance.error.place or not instance.started))


def _why_unproven(legacy: Instance, target: Instance) -> str | None:
    if legacy.unproven_because:
        return legacy.unproven_because
    if legacy.error:
        return (
            f"{FAILS_ON_BOTH}: {target.error.kind}: {target.error.message}" if target.error else FAILS_ON_BOTH
        )
    if MARK in as_text([legacy.fields, legacy.returned, legacy.xcoms]):
        return "it works on the made-up result of another task"
    return None
