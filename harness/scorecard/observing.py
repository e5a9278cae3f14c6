"""Runs a ticket's candidate on the target, for the runs that the ticket names. Nothing is compared here."""

from collections.abc import Iterator
from typing import Any

from harness.qa.isolated_airflow import IsolatedAirflow
from harness.qa.observation import Dag, Instance
from harness.qa.outlines import outlines
from harness.qa.question import ChosenRun, Question
from harness.qa.secrecy import RuntimeValues
from harness.scorecard.judging import Facts
from harness.scorecard.tickets import Ticket


def facts_of(ticket: Ticket, target: IsolatedAirflow, secrets: RuntimeValues) -> Facts:
    runs = tuple(ChosenRun(dag_id=run.dag, kind=run.kind, moment=run.at) for run in ticket.runs)
    question = Question(file=None, dag_folder=f"{ticket.name}/dags", is_legacy=False, runs=runs)
    listing = target.observe(question, secrets)
    seen = [listing]
    for file in listing.files:
        seen.append(target.observe(question.model_copy(update={"file": file}), secrets))
    dags = {dag_id: dag for each in seen for dag_id, dag in each.dags.items()}
    tasks = {task_id: task for dag in dags.values() for task_id, task in dag.tasks.items()}
    dag_outlines = [outline for each in seen for outline in outlines(each).values()]
    firsts = [outline.runs[0] for outline in dag_outlines if outline.runs]
    return Facts(
        import_errors=tuple(each.error.strip().splitlines()[-1] for each in seen if each.error),
        dags=tuple(dags),
        first_runs=tuple(f"fires {run.fires} logical {run.logical_date}" for run in firsts),
        upstream={task_id: sorted(task.upstream) for task_id, task in tasks.items()},
        arguments={task_id: task.settings | task.effective for task_id, task in tasks.items()},
        values=dict(_values(ticket, dags)),
    )


def _values(ticket: Ticket, dags: dict[str, Dag]) -> Iterator[tuple[str, dict[str, Any]]]:
    labels = {(run.dag, f"{run.kind} {run.at}"): run.label for run in ticket.runs}
    for dag_id, dag in dags.items():
        for run in dag.runs:
            values = {task.name: _value(task) for task in run.tasks}
            yield labels.get((dag_id, run.label), dag_id), values
            yield dag_id, values


def _value(task: Instance) -> object:
    if task.returned is not None:
        return task.returned
    return f"<{task.state}> {task.error or ''}".rstrip()
