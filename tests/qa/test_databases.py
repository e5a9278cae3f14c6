"""What QA says a database would hold, against what a real PostgreSQL holds."""

import json
import subprocess
from pathlib import Path

import pytest

from harness.qa.isolated_airflow import IsolatedAirflow
from harness.qa.libraries import TargetLibraries
from harness.qa.question import ChosenRun, Question
from harness.qa.secrecy import RuntimeValues
from harness.records.settings import Settings
from tests.support.databases import LEGACY, TARGET, postgres, psql

pytestmark = pytest.mark.slow

PROJECT = Path(__file__).parents[1] / "fixtures" / "databases"
SETTINGS = Settings(project=".", legacy=LEGACY, target=TARGET)
OTHER_HOOKS = ("MsSqlHook", "MySqlHook", "PostgresHook", "SqliteHook")
SCHEMA = """
create table things (
    id serial, note text, number int, amount numeric, day date, moment timestamptz, span interval,
    tags text[], numbers int[], data bytea, flag bool
);
create function add_thing(text) returns void as 'insert into things (note) values ($1)' language sql;
create function take_things() returns jsonb as $$
    with taken as (delete from things returning *)
    select coalesce(jsonb_agg(jsonb_strip_nulls(to_jsonb(taken) - 'id') order by id), '[]') from taken
$$ language sql;
"""


class Side:
    def __init__(self, stack):
        provide = TargetLibraries(SETTINGS, PROJECT, print).environment_for
        with IsolatedAirflow(SETTINGS, stack, PROJECT, 1, print, provide=provide) as airflow:
            self.python = airflow.environment.python
            self.writes, self.others = (self._tasks(airflow, dag_id) for dag_id in ("writes", "others"))

    def _tasks(self, airflow, dag_id):
        run = ChosenRun(dag_id=dag_id, kind="manual", moment="2026-02-26T00:00:00+00:00")
        question = Question(file=f"dags/{dag_id}.py", dag_folder="dags", runs=(run,))
        observation = airflow.observe(question, RuntimeValues(PROJECT, SETTINGS.layout))
        assert not observation.error
        return {task.task_id: task for task in observation.dags[dag_id].runs[0].tasks}


@pytest.fixture(scope="module")
def sides():
    return Side(LEGACY), Side(TARGET)


@pytest.fixture(scope="module")
def server():
    with postgres() as folder:
        psql(folder, SCHEMA)
        yield folder


def committed(task):
    writes = [request.details for request in task.requests if request.what.startswith("writing to")]
    return [statement for details in writes for statement in details["committed"]]


def things_after(server, statements):
    lines = [f"{each}\\.".replace("\n", ";\n", 1) if "\n" in each else f"{each};" for each in statements]
    return json.loads(psql(server, "\n".join([*lines, "select take_things();"])).splitlines()[-1])


@pytest.mark.parametrize("index", [0, 1], ids=["psycopg2", "psycopg 3"])
def test_what_qa_calls_committed_is_what_a_server_holds(sides, server, tmp_path, index):
    side = sides[index]
    connection = {
        "conn_type": "postgres",
        "host": str(server),
        "port": 5432,
        "login": "tester",
        "schema": "postgres",
    }
    variables = {"AIRFLOW_HOME": str(tmp_path), "AIRFLOW_CONN_WAREHOUSE": json.dumps(connection)}
    done = subprocess.run(
        [side.python, PROJECT / "dags/writes.py"], env=variables, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    real = json.loads(done.stdout.splitlines()[-1])
    said = {
        name: {"error": task.error and task.error.kind, "things": things_after(server, committed(task))}
        for name, task in side.writes.items()
    }
    assert said == real
    assert [thing["note"] for thing in real["alike_commit_and_rollback"]["things"]] == ["kept"]


def test_the_two_drivers_are_told_apart_only_where_they_act_differently(sides):
    legacy, target = ({**side.writes, **side.others} for side in sides)
    assert not {name: task.error for name, task in legacy.items() if task.error}
    for name in legacy.keys() - {"pages", "endless"}:
        before, after = ((task.requests, task.error, task.returned) for task in (legacy[name], target[name]))
        if name.startswith("alike"):
            assert before == after, name
        else:
            assert before != after, name


@pytest.mark.parametrize("hook", OTHER_HOOKS)
def test_each_hook_runs_and_reads_rows(sides, hook):
    task = sides[1].others[f"alike_{hook}"]
    assert committed(task)[:2] == ["update stock set day = '2026-01-02'::date", "delete from stock"]
    assert len(committed(task)) == 4
    assert task.requests[0].details["not committed"] == ["delete from forgotten"]
    assert task.returned == [[[1, "name-1"], [2, "name-2"]], 3]


@pytest.mark.parametrize("hook", OTHER_HOOKS)
def test_only_sqlalchemy_1_commits_by_itself(sides, hook):
    legacy, target = (committed(side.others[f"no_commit_{hook}"]) for side in sides)
    assert (legacy, target) == (["update stock set units = 0"], [])


def test_loops_over_made_up_rows_end(sides):
    for side in sides:
        assert side.others["pages"].returned == 4
        assert side.others["endless"].stopped
        assert not side.others["endless"].error
