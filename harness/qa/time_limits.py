"""What ran out of time was not seen to its end, so it goes to a person."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from harness.probe.runs.attempt import TOO_SLOW
from harness.qa.compare.comparison import Comparison, Place
from harness.qa.observation import Activity, Instance, Observation
from harness.records.evidence import Area

TIME_LIMIT = "time limit"
IMPORT_TO_TASK_SECONDS = 3
IMPORT_TIMED_OUT = "AirflowTaskTimeout"
"""What every Airflow raises in a file that passes `dagbag_import_timeout`."""


class SlowCode(NamedTuple):
    dag_id: str
    task_id: str | None
    subject: str


def ran_out_of_time(observation: Observation) -> bool:
    return IMPORT_TIMED_OUT in (observation.error or "") or any(_slow_code(observation))


def with_import_limit_named(observation: Observation, task_seconds: int) -> Observation:
    """Airflow's message names no setting of ours, and holds a process id and a place that vary."""
    if IMPORT_TIMED_OUT not in (observation.error or ""):
        return observation
    seconds = IMPORT_TO_TASK_SECONDS * task_seconds
    error = f"its import ran out of time after {seconds} s ({IMPORT_TO_TASK_SECONDS} x limits.task_seconds)"
    return observation.model_copy(update={"error": error})


def overruns(legacy: Observation, target: Observation, task_seconds: int) -> Iterator[Comparison]:
    """One difference for each task or callback, in however many runs it was slow."""
    sides = defaultdict(list)
    for side, observation in (("the legacy Airflow", legacy), ("the target", target)):
        for code in dict.fromkeys(_slow_code(observation)):
            sides[code].append(side)
    for code, where in sides.items():
        yield Place(Area.EXECUTION, code.dag_id, code.task_id).differs(
            code.subject,
            f"an end within {task_seconds} s (limits.task_seconds)",
            f"no end on {' or '.join(where)}",
            "raise the limit, or accept that the rest of it is not proved",
        )


def _slow_code(observation: Observation) -> Iterator[SlowCode]:
    for dag_id, dag in observation.dags.items():
        for run in dag.runs:
            yield from (SlowCode(dag_id, None, subject) for subject in _slow_callbacks(run.callbacks))
            for task in run.tasks:
                yield from (SlowCode(dag_id, task.task_id, subject) for subject in _slow_parts(task))


def _slow_parts(task: Instance) -> Iterator[str]:
    if task.unproven_because == TOO_SLOW:
        yield TIME_LIMIT
    yield from _slow_callbacks(task.callbacks)
    if task.out_of_turn:
        yield from _slow_parts(task.out_of_turn)


def _slow_callbacks(callbacks: dict[str, Activity]) -> Iterator[str]:
    for event, callback in callbacks.items():
        if callback.unproven_because == TOO_SLOW:
            yield f"{TIME_LIMIT} of on_{event}_callback"
