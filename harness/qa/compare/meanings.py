"""What has the same value on both sides, and still does not show the same behaviour."""

from collections.abc import Iterator

from harness.qa.compare.comparison import Comparison, Place
from harness.qa.observation import Dag, Observation
from harness.records.evidence import Area

USUAL_TASK_LIMIT = 16
"""Airflow's default. A DAG that has it was not given a limit to protect anything."""


def compare(dag_id: str, legacy: Dag, target: Dag) -> Iterator[Comparison]:
    place = Place(Area.DEFINITION, dag_id)
    yield from _task_limit(place, legacy, target)
    for task_id in sorted(legacy.tasks.keys() & target.tasks.keys()):
        before, after = legacy.tasks[task_id], target.tasks[task_id]
        for name in sorted(set(after.unread) - set(before.unread)):
            if name in before.given:
                reason = f"the target's {after.operator} accepts `{name}` and never reads it"
                yield place._replace(task_id=task_id).not_exercised(f"argument {name}", reason)


def empty_dags(legacy: Observation) -> Iterator[Comparison]:
    """Not a part of `compare`: what the legacy side shows against itself is taken for noise."""
    note = "nothing is proved; if they come from the date or a Variable, set `qa_date` or give its value"
    for dag_id, dag in sorted(legacy.dags.items()):
        if not dag.tasks:
            yield Place(Area.DEFINITION, dag_id).differs("tasks", "some to compare", "none", note)


def _task_limit(place: Place, legacy: Dag, target: Dag) -> Iterator[Comparison]:
    limit, runs = target.settings["max_active_tasks"], target.settings["max_active_runs"]
    has_new_meaning = target.limits_tasks_per_run and not legacy.limits_tasks_per_run
    if not has_new_meaning or limit == USUAL_TASK_LIMIT or runs <= 1:
        return
    is_mapped = any(
        task.settings["mapped over"] or task.settings["group mapped over"] for task in target.tasks.values()
    )
    if is_mapped or runs * len(target.tasks) > limit:
        yield place.not_exercised(
            "max_active_tasks",
            f"the limit of {limit} tasks held over all runs, and now holds in each run, of which "
            f"{runs} can be active; a pool or `max_active_runs=1` would keep it",
        )
