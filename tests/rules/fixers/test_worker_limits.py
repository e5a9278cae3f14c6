"""What a task can no longer ask of Airflow, or asks in another way."""

import pytest

from tests.support.fixers import DAG, assert_rewrites, assert_unchanged, leftovers, migrate

CALLS = {"only": "calls-to-airflow"}


@pytest.mark.parametrize(
    "code",
    [
        'command = "airflow dags backfill -s 2024-01-01 report"',
        'command = f"cd /opt && /usr/bin/airflow tasks clear {name}"',
        'subprocess.run(["airflow", "variables", "get", key])',
        'url = f"{host}/api/v1/dags/{name}/dagRuns"',
        'base = "https://airflow.example.com/api/v1"',
    ],
)
def test_a_call_to_airflow_itself_is_left_for_a_person(code):
    assert leftovers(code, **CALLS) == [("calls-to-airflow", 1)]


def test_a_script_is_read_too():
    assert leftovers({"dags/clean.sh": "set -e\nairflow db clean\n"}, **CALLS) == [("calls-to-airflow", 2)]


@pytest.mark.parametrize(
    "code",
    [
        '"""airflow dags backfill report"""',
        'DAG("d", doc_md="airflow dags trigger d", tags=["airflow", "db", "cleanup"])',
        'log.info("Removing old airflow tasks from the list")',
        'url = "https://shop.example.com/api/v1/orders"',
        'command = "airflow version"',
    ],
)
def test_a_mention_of_airflow_is_no_call(code):
    assert_unchanged(code, **CALLS)


@pytest.mark.parametrize(
    ("arguments", "is_told"),
    [
        ('"email": ["a@example.com"]', True),
        ('"email": ["a@example.com"], "email_on_failure": False', True),
        ('"email": ["a@example.com"], "email_on_failure": False, "email_on_retry": False', False),
        ('"email_on_failure": True', False),
    ],
)
def test_a_team_that_gets_mail_is_told_of_the_connection(arguments, is_told):
    review = assert_unchanged(f"default_args = {{{arguments}}}\n", only="failure-email")
    assert ("smtp_default" in str(review.notices)) is is_told


@pytest.mark.parametrize("kind", ["Asset", "AssetAlias"])
@pytest.mark.parametrize("events", ["outlet_events", 'context["inlet_events"]'])
def test_events_are_looked_up_by_what_the_task_declares(kind, events):
    head = f'from airflow.sdk import {kind}\nNAME = "exports"\nOUT = {kind}(NAME)\n'
    assert_rewrites(f"{head}{events}[NAME]\n", f"{head}{events}[{kind}(NAME)]\n", only="asset-events")


def test_a_string_that_names_no_declared_asset_is_left_for_a_person():
    assert leftovers('outlet_events[f"s3://{day}"]\n', only="asset-events") == [("asset-events", 1)]
    assert_unchanged("inlet_events[0]\n", only="asset-events")


def test_a_run_id_that_a_timetable_makes_is_not_rebuilt():
    dag = """
        from airflow import DAG
        from airflow.operators.bash import BashOperator
        from named import Named

        with DAG("d", schedule=Named("0 6 * * *")):
            BashOperator(task_id="a", bash_command="echo {{ run_id }}")
    """
    timetable = "class Named(CronDataIntervalTimetable):\n    def {}(self, **_): ...\n"
    named, unnamed = (
        migrate(dag, helpers={"plugins/named.py": timetable.format(method)}).files[DAG]
        for method in ("generate_run_id", "serialize")
    )
    assert "echo {{ run_id }}" in named
    assert "scheduled__" in unnamed
