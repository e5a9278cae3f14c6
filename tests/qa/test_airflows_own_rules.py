"""What shows only because each Airflow's own scheduler, API and DAG processor do their part."""

import pytest

from tests.support.checking import Checked, dag_file
from tests.support.workspaces import write_tree

pytestmark = pytest.mark.slow

ECHO = 'BashOperator(task_id="a", bash_command="echo 1")'
BY_HAND = "schedule=None"
DATASET = 'from airflow.datasets import Dataset\nORDERS = Dataset("s3://lake/orders")'
ASSET = 'from airflow.sdk import Asset\nORDERS = Asset("s3://lake/orders")'
NAMED = 'from airflow.sdk import Asset\nORDERS = Asset(name="orders", uri="s3://lake/orders")'
EXTERNAL = "from airflow.sensors.external_task import ExternalTaskMarker, ExternalTaskSensor"
OTHER_TASK = 'task_id="a", external_dag_id="prices", external_task_id="publish"'


def producer(assets):
    return dag_file(ECHO.replace(")", ", outlets=[ORDERS])"), assets, BY_HAND, "producer")


def consumer(assets):
    return dag_file(ECHO, assets, "schedule=[ORDERS]", "consumer")


def with_dag_callback(expression):
    top = f'def report(context):\n    Variable.set("seen", str({expression}))'
    return dag_file(ECHO, top, f"{BY_HAND}, on_success_callback=report")


SAME_ON_BOTH_SIDES = {
    "callback-reads-a-start": with_dag_callback('context["ti"].start_date is None'),
    "callback-reads-an-xcom": with_dag_callback('context["ti"].xcom_pull(task_ids="a")'),
    "limit": dag_file(ECHO, arguments=f"{BY_HAND}, max_active_tasks=2"),
    "limit-on-one-run": dag_file(ECHO, arguments=f"{BY_HAND}, max_active_tasks=2, max_active_runs=1"),
    "limit-out-of-reach": dag_file(ECHO, arguments=f"{BY_HAND}, max_active_tasks=40"),
    "sensor": dag_file(f"ExternalTaskSensor({OTHER_TASK}, check_existence=False)", EXTERNAL),
    "marker": dag_file(f"ExternalTaskMarker({OTHER_TASK})", EXTERNAL),
    "no-tasks": dag_file("pass"),
    "past": dag_file('BashOperator(task_id="a", bash_command="exit 1", depends_on_past=True)'),
    "skipped-before-expansion": dag_file(
        """
        numbers = task(lambda: [1, 2], task_id="numbers")()
        gate = task.short_circuit(lambda: False, task_id="gate")()
        gate >> task(lambda n: n * 2, task_id="double").expand(n=numbers)
        """,
        arguments=BY_HAND,
    ),
    "today": dag_file('BashOperator(task_id=f"made_{datetime.now():%F}", bash_command="echo {{ ds }}")'),
}
CHANGES = {
    "callback-asks": (
        with_dag_callback('context["dag_run"].state == "success"'),
        with_dag_callback('context["ti"].get_dagrun_state("example", context["run_id"]) == "success"'),
    ),
    "skipped-and-wrong": (
        SAME_ON_BOTH_SIDES["skipped-before-expansion"],
        SAME_ON_BOTH_SIDES["skipped-before-expansion"].replace("n * 2", "n * 3"),
    ),
    "wrong-day": (SAME_ON_BOTH_SIDES["today"], SAME_ON_BOTH_SIDES["today"].replace("{{ ds }}", "never")),
}
MIGRATED_ASSETS = {"assets-meet": (NAMED, NAMED), "assets-part": (NAMED, ASSET)}


@pytest.fixture(scope="module")
def checked(tmp_path_factory):
    root = tmp_path_factory.mktemp("own_rules")
    pairs = {name: (text, text) for name, text in SAME_ON_BOTH_SIDES.items()} | CHANGES
    files = {f"{name}/dags/d.py": pair for name, pair in pairs.items()}
    for name, (updated, awaited) in MIGRATED_ASSETS.items():
        files[f"{name}/dags/producer.py"] = producer(DATASET), producer(updated)
        files[f"{name}/dags/consumer.py"] = consumer(DATASET), consumer(awaited)
    for side, folder in enumerate(("legacy", "migrated")):
        write_tree(root / folder, {path: pair[side] for path, pair in files.items()})
    return Checked(root, "--from", "2.10.5", "--qa-date", "2027-01-15")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("callback-reads-a-start", ["on_success_callback", "start_date"]),
        ("callback-asks", ["the DAG processor never answers GetDagRunState"]),
        ("no-tasks", ["some to compare", "qa_date"]),
        ("skipped-and-wrong", ["double", "out of turn"]),
        ("assets-part", ["producer", "no longer starts consumer"]),
        ("assets-part", ["consumer", "an update by producer"]),
        ("wrong-day", ["made_2027-01-15", "scheduled run 1", "2027-07-29"]),
    ],
)
def test_a_difference_is_named(checked, name, words):
    assert checked.says(name, *words), checked.lines(name)


@pytest.mark.parametrize(
    ("name", "words"), [("limit", "in each run"), ("marker", "`external_dag_id` and never")]
)
def test_an_equal_value_that_does_something_else_is_pointed_out(checked, name, words):
    assert checked.lines(name) == []
    assert checked.says(name, words, verdict="not exercised")


@pytest.mark.parametrize(
    "name",
    [
        "assets-meet",
        "callback-reads-an-xcom",
        "limit-on-one-run",
        "limit-out-of-reach",
        "past",
        "sensor",
        "skipped-before-expansion",
        "today",
    ],
)
def test_what_is_harmless_raises_no_alarm(checked, name):
    assert checked.lines(name) == []
    assert not [line for line in checked.lines(name, "not exercised") if line.startswith("definition")]
