"""What the two versions of a DAG render and do, run by run."""

from collections import Counter
from collections.abc import Iterator

from harness.probe.world.stand_ins import MARK
from harness.qa.compare import activities, sendings
from harness.qa.compare.activities import FAILS_ON_BOTH
from harness.qa.compare.comparison import ABSENT, Comparison, Place, as_text
from harness.qa.compare.renames import Renames
from harness.qa.compare.templates import Templates
from harness.qa.observation import Dag, Instance, Run, Task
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
        missing = [run.label for run in self._legacy.runs if run.label not in made]
        if missing:
            reason = self._target.runs_left_out.get(missing[0], "")
            yield self._place.differs("runs", ", ".join(missing), "no such runs", reason)
        for run in self._legacy.runs:
            if run.label in made:
                yield from self._run(run, made[run.label])
        for label, reason in self._legacy.runs_left_out.items():
            yield self._place.not_exercised(label, reason)
        on_both_sides = self._legacy.tasks.keys() & self._target.tasks.keys()
        for task_id in sorted(on_both_sides - self.rendered):
            place = Place(Area.TEMPLATES, self._place.dag_id, task_id)
            yield place.not_exercised("rendering", "no run got that far")

    def _run(self, legacy: Run, target: Run) -> Iterator[Comparison]:
        place = self._place._replace(run=legacy.label)
        yield from _mapped_instances(place, legacy, target)
        for before, after in self._comparable_instances(legacy, target):
            here = place._replace(task_id=before.task_id, map_index=before.index)
            yield from self._instance(here, before, after)
        yield from activities.callbacks(place, legacy.callbacks, target.callbacks, self._renames)

    def _comparable_instances(self, legacy: Run, target: Run) -> Iterator[tuple[Instance, Instance]]:
        counterparts = {(each.task_id, each.index): each for each in target.tasks}
        cut_short: set[str] = set()
        for before in legacy.tasks:
            after = counterparts.get((before.task_id, before.index))
            if after is None:
                continue
            if _failed_for_a_sandbox_limit(before, after):
                cut_short.add(before.task_id)
                as_the_target = {"state": after.state, "unproven_because": after.unproven_because}
                yield before.model_copy(update=as_the_target), after
            elif self._state_follows_from(cut_short, before, after):
                cut_short.add(before.task_id)
            else:
                yield before, after

    def _state_follows_from(self, cut_short: set[str], legacy: Instance, target: Instance) -> bool:
        """Whether the states differ after a task that the sandbox cut short on the legacy side."""
        if legacy.state == target.state:
            return False
        return not cut_short.isdisjoint(self._legacy.tasks[legacy.task_id].upstream)

    def _instance(self, place: Place, legacy: Instance, target: Instance) -> Iterator[Comparison]:
        states_differ = legacy.state != target.state
        if states_differ and target.state == "upstream_failed":
            # Mostly the result of a failure that is reported at its source, but a trigger rule can cause it.
            yield place.differs("state", legacy.state, target.state)
            return
        yield from self._templates(place.within(Area.TEMPLATES), legacy, target)
        has_new_fault = activities.is_new_fault(legacy.error, target.error)
        if has_new_fault and not _library_fails_where_legacy_is_unproven(legacy, target):
            yield from _new_fault(place, legacy, target)
            return
        if states_differ and not has_new_fault:
            yield place.differs("state", legacy.state, target.state, str(target.error or ""))
            return
        yield from self._execution(place, legacy, target)
        yield from activities.callbacks(place, legacy.callbacks, target.callbacks, self._renames)
        if legacy.out_of_turn and target.out_of_turn:
            forced = place._replace(run=f"{place.run}, out of turn")
            yield from self._instance(forced, legacy.out_of_turn, target.out_of_turn)
        yield from self._second_passes(place, legacy, target)

    def _second_passes(self, place: Place, legacy: Instance, target: Instance) -> Iterator[Comparison]:
        """They rest on values that QA chose, so they can show a difference and prove nothing."""
        executed = set(self.executed)
        for words, before in legacy.second_passes.items():
            if after := target.second_passes.get(words):
                here = place._replace(run=f"{place.run}, second pass where {words}")
                yield from (each for each in self._instance(here, before, after) if each.differs)
        self.executed &= executed

    def _execution(self, place: Place, legacy: Instance, target: Instance) -> Iterator[Comparison]:
        if not (legacy.started or legacy.error):
            yield place.same("state")
            return
        legacy_ran_to_its_end = not legacy.unproven_because and not legacy.error
        if legacy_ran_to_its_end and target.unproven_because:
            yield place.differs("execution", "that it runs to its end", target.unproven_because)
            return
        yield from activities.requests(place, "", legacy, target, self._renames)
        yield from sendings.compare(place, legacy, target, self._legacy.tasks, self._target.tasks)
        results = list(self._results(place, legacy, target))
        if reason := _why_unproven(legacy, target):
            yield from (comparison for comparison in results if comparison.differs)
            yield place.not_exercised("execution", reason)
        else:
            self.executed.add(str(place.task_id))
            yield place.same("state")
            yield from results

    def _results(self, place: Place, legacy: Instance, target: Instance) -> Iterator[Comparison]:
        both_returned = legacy.has_returned and target.has_returned
        if both_returned and not _may_begin_to_return(self._legacy.tasks[str(place.task_id)], legacy):
            yield place.compare("returned value", legacy.returned, target.returned)
        for key in sorted(legacy.xcoms.keys() | target.xcoms.keys()):
            yield place.compare(f"XCom {key}", legacy.xcoms.get(key, ABSENT), target.xcoms.get(key, ABSENT))

    def _templates(self, place: Place, legacy: Instance, target: Instance) -> Iterator[Comparison]:
        task_id = str(place.task_id)
        templates = Templates(self._legacy.tasks[task_id], self._target.tasks[task_id], self._renames)
        yield from templates.compare(place, legacy, target)
        self.rendered_fields.update((task_id, name) for name in templates.compared)
        if legacy.rendered and target.rendered:
            self.rendered.add(task_id)


def _mapped_instances(place: Place, legacy: Run, target: Run) -> Iterator[Comparison]:
    before = Counter(each.task_id for each in legacy.tasks if each.index >= 0)
    after = Counter(each.task_id for each in target.tasks if each.index >= 0)
    after_a_failure = {each.task_id for each in target.tasks if each.state == "upstream_failed"}
    for task_id in sorted((before.keys() | after.keys()) - after_a_failure):
        yield place._replace(task_id=task_id).compare("mapped instances", before[task_id], after[task_id])


def _new_fault(place: Place, legacy: Instance, target: Instance) -> Iterator[Comparison]:
    if target.field_errors:
        return  # the templates have reported each field
    expected = "another error" if legacy.error else legacy.state
    actual = f"failed: {target.error}"
    if target.started:
        yield place.differs("state", expected, actual)
    else:
        yield place.within(Area.TEMPLATES).differs("rendering", expected, actual)


def _failed_for_a_sandbox_limit(legacy: Instance, target: Instance) -> bool:
    """Sometimes only the target can tell that the sandbox was the cause."""
    return legacy.state == "failed" and target.state == "success" and bool(target.unproven_because)


def _library_fails_where_legacy_is_unproven(legacy: Instance, target: Instance) -> bool:
    """The legacy task showed nothing, and the target's fails with no line of the project in the traceback."""
    legacy_showed_nothing = bool(legacy.unproven_because) and not legacy.requests and not legacy.error
    fails_in_a_library = target.started and target.error is not None and not target.error.place
    return legacy_showed_nothing and fails_in_a_library


def _may_begin_to_return(task: Task, legacy: Instance) -> bool:
    """An operator of Airflow's that returned nothing may now. A task that pulls the value shows it."""
    is_executed_by_airflow = task.lineage[-1].startswith("airflow.")
    if legacy.returned is not None or not is_executed_by_airflow:
        return False
    if task.operator == "ShortCircuitOperator":
        return True  # before 2.3 it kept its condition to itself; the states after it show what that was
    runs_own_code = "python_callable" in task.effective or "bash_command" in task.effective
    return not runs_own_code


def _why_unproven(legacy: Instance, target: Instance) -> str | None:
    if legacy.unproven_because:
        return legacy.unproven_because
    if legacy.error and target.error:
        return f"{FAILS_ON_BOTH}: {target.error.kind}: {target.error.message}"
    if legacy.error:
        return FAILS_ON_BOTH
    if MARK in as_text([legacy.fields, legacy.returned, legacy.xcoms]):
        return "it works on the made-up result of another task"
    return None
