"""What reports need to draw a DAG."""

from harness.qa.compare.schedules import FIRST
from harness.qa.observation import Observation
from harness.records.evidence import DagOutline, ScheduledRun


def outlines(observation: Observation) -> dict[str, DagOutline]:
    return {
        dag_id: DagOutline(
            operators={task_id: task.operator for task_id, task in sorted(dag.tasks.items())},
            edges=tuple(sorted((up, task_id) for task_id, task in dag.tasks.items() for up in task.upstream)),
            runs=tuple(
                ScheduledRun(fires=fires, logical_date=start, interval_start=start, interval_end=end)
                for fires, start, end in dag.schedule.windows.get(FIRST, ())
            ),
            assets_updated=tuple(sorted(set(dag.assets_updated), key=repr)),
            assets_awaited=dag.assets_awaited,
        )
        for dag_id, dag in sorted(observation.dags.items())
    }
