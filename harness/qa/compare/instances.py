"""What the two versions of one task render and do in a run."""

import re
from collections.abc import Iterator

from harness.probe.world.stand_ins import MARK
from harness.qa.compare import activities, errors, sendings
from harness.qa.compare.arguments import Exercised
from harness.qa.compare.comparison import ABSENT, Comparison, Place, as_text
from harness.qa.compare.renames import Renames
from harness.qa.compare.templates import Templates
from harness.qa.observation import Instance, Task
from harness.records.evidence import Area

DECIDES_WHAT_RUNS = re.compile(r"airflow\..*(Branch|ShortCircuit|LatestOnly|TriggerDagRun)")
SHOWN_BY_WHAT_RUNS = "Airflow keeps it on one side only; the tasks and runs that follow show what it was"
NOW_RETURNS = "Airflow's operator returned nothing, and now does; a task that pulls it would show that"


class Instances:
    def __init__(self, legacy: Task, target: Task, renames: Renames, exercised: Exercised) -> None:
        self._legacy, self._target = legacy, target
        self._renames, self._exercised = renames, exercised

    def compare(self, place: Place, legacy: Instance, target: Instance) -> Iterator[Comparison]:
        of_templates = list(self._templates(place.within(Area.TEMPLATES), legacy, target))
        yield from of_templates
        if target.error and activities.has_new_fault(legacy, target):
            if not _is_told_by_a_field(of_templates, legacy, target):
                yield _new_fault(place, legacy, target)
                return
            if any(each.differs for each in of_templates):
                return
        if legacy.state != target.state and not is_cut_short(legacy, target):
            yield place.differs("state", legacy.state, target.state, str(target.error or ""))
            return
        yield from self._execution(place, legacy, target)
        yield from activities.callbacks(place, legacy.callbacks, target.callbacks, self._renames)
        yield from self._out_of_turn(place, legacy.out_of_turn, target.out_of_turn)
        yield from self._second_passes(place, legacy, target)

    def _second_passes(self, place: Place, legacy: Instance, target: Instance) -> Iterator[Comparison]:
        """They rest on values that QA chose, so they can show a difference and prove nothing."""
        unrecorded = Instances(self._legacy, self._target, self._renames, Exercised())
        for words, before in legacy.second_passes.items():
            here = place._replace(run=f"{place.run}, second pass where {words}")
            if words in target.second_passes:
                found = unrecorded.compare(here, before, target.second_passes[words])
                yield from (comparison for comparison in found if comparison.differs)
            else:
                yield activities.on_one_side(here, "second pass", None)

    def _out_of_turn(
        self, place: Place, legacy: Instance | None, target: Instance | None
    ) -> Iterator[Comparison]:
        forced = place._replace(run=f"{place.run}, out of turn")
        if legacy and target:
            yield from self.compare(forced, legacy, target)
        elif legacy or target:
            yield activities.on_one_side(forced, "execution", target)

    def _execution(self, place: Place, legacy: Instance, target: Instance) -> Iterator[Comparison]:
        if not (legacy.started or legacy.error or target.started):
            yield place.same("state")
            return
        if ending := activities.other_ending(place, "execution", legacy, target):
            yield ending
            return
        yield from activities.requests(place, "", legacy, target, self._renames)
        yield from sendings.compare(place, legacy, target, self._legacy, self._target)
        results = list(self._results(place, legacy, target))
        if reason := _why_unproven(legacy, target):
            self._exercised.unproven.add(str(place.task_id))
            yield from (comparison for comparison in results if comparison.differs)
            yield place.not_exercised("execution", reason)
        else:
            self._exercised.executed.add(str(place.task_id))
            yield place.same("state")
            yield from results

    def _results(self, place: Place, legacy: Instance, target: Instance) -> Iterator[Comparison]:
        both_returned = legacy.has_returned and target.has_returned
        one_returned = legacy.has_returned or target.has_returned
        if both_returned or (one_returned and not legacy.stopped and not target.stopped):
            yield self._returned(place, legacy, target)
        for key in sorted(legacy.xcoms.keys() | target.xcoms.keys()):
            yield place.compare(f"XCom {key}", legacy.xcoms.get(key, ABSENT), target.xcoms.get(key, ABSENT))

    def _returned(self, place: Place, legacy: Instance, target: Instance) -> Comparison:
        comparison, task = place.compare("returned value", legacy.returned, target.returned), self._legacy
        if legacy.returned is not None and target.has_returned:
            return comparison
        # Airflow 3 ends these with an exception, and before 2.3 a short circuit kept its condition to itself.
        if any(map(DECIDES_WHAT_RUNS.match, task.lineage)):
            return comparison.accepted(SHOWN_BY_WHAT_RUNS)
        runs_own_code = "python_callable" in task.effective or "bash_command" in task.effective
        if legacy.returned is None and task.is_executed_by_airflow and not runs_own_code:
            return comparison.accepted(NOW_RETURNS)
        return comparison

    def _templates(self, place: Place, legacy: Instance, target: Instance) -> Iterator[Comparison]:
        task_id = str(place.task_id)
        templates = Templates(self._legacy, self._target, self._renames)
        yield from templates.compare(place, legacy, target)
        self._exercised.fields.update((task_id, name) for name in templates.compared)
        if legacy.rendered and target.rendered:
            self._exercised.rendered.add(task_id)


def is_cut_short(legacy: Instance, target: Instance) -> bool:
    """A library fails the legacy task, and only the target can tell that the sandbox was the cause."""
    fails_in_a_library = legacy.started and legacy.error is not None and not legacy.error.is_the_projects
    meets_the_sandbox = target.state == "success" and bool(target.unproven_because)
    return legacy.state == "failed" and fails_in_a_library and meets_the_sandbox


def _is_told_by_a_field(of_templates: list[Comparison], legacy: Instance, target: Instance) -> bool:
    """Rendering stops at the first field that fails, and the versions take the fields in other orders."""
    if not target.field_errors:
        return False
    if any(each.differs for each in of_templates):
        return True
    same_errors = (errors.is_same(error, target.error) for error in target.field_errors.values())
    return not legacy.started and any(same_errors)


def _new_fault(place: Place, legacy: Instance, target: Instance) -> Comparison:
    assert target.error
    where, subject = (place, "state") if target.started else (place.within(Area.TEMPLATES), "rendering")
    return errors.difference(where, subject, legacy.error, target.error, legacy.state, "failed: ")


def _why_unproven(legacy: Instance, target: Instance) -> str | None:
    if legacy.error and target.error and errors.got_further(legacy.error, target.error):
        kinds = f"{legacy.error.kind}, then {target.error.kind}"
        return f"it fails in a library on both sides, later on the target: {kinds}: {target.error.message}"
    if target.error and errors.is_new_fault(legacy.error, target.error) and target.unproven_because:
        return f"a library of the target refuses a made-up answer: {target.error.kind}"
    if legacy.unproven_because:
        return legacy.unproven_because
    if legacy.error and target.error:
        return f"{errors.FAILS_ON_BOTH}: {target.error.kind}: {target.error.message}"
    if legacy.error:
        return f"{errors.FAILS_ON_LEGACY}: {legacy.error.kind}"
    if MARK in as_text([legacy.fields, legacy.returned, legacy.xcoms]):
        return "it works on the made-up result of another task"
    return None
