"""Each pair is a DAG and a copy with one thing changed. QA has to name that thing, and nothing else."""

import json
from xml.etree import ElementTree

import pytest

from tests.support.checking import DAILY, Checked, dag_file
from tests.support.workspaces import write_tree

SECRET = "hunter2-is-the-password"
PRIVATE = "postgres://reports.internal/sales"
ECHO = 'BashOperator(task_id="a", bash_command="echo 1")'
HOOK = """
from airflow.providers.common.sql.hooks.sql import DbApiHook

class Warehouse(DbApiHook):
    conn_name_attr = "warehouse_conn_id"
"""
OUTSIDE = "from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator as Sql"
OWN_OPERATOR = """
class Double(BaseOperator):
    template_fields = ("text",)
    def __init__(self, text, **kwargs):
        super().__init__(**kwargs)
        self.text = text
    def execute(self, context):
        return self.text * 2
"""


def returning(expression, top="", parameters="ds=None"):
    return dag_file(f"@task\ndef a({parameters}):\n    return {expression}\na()", top)


# name: (legacy, text to replace, replacement, words of the difference)
CHANGED = {
    "pool": (dag_file(ECHO, arguments=f'{DAILY}, default_args={{"pool": "etl"}}'), '"etl"', '"x"', ["pool"]),
    "trigger-rule": (dag_file(ECHO), '1")', '1", trigger_rule="all_done")', ["trigger_rule", "all_done"]),
    "params": (dag_file(ECHO, arguments=f'{DAILY}, params={{"n": 1}}'), '"n": 1', '"n": 2', ["params"]),
    "zone": (
        dag_file(ECHO, arguments='schedule=Cron("0 2 * * *", timezone="Europe/London")'),
        "Europe/London",
        "UTC",
        ["schedule", "month end"],
    ),
    "rare-day": (
        dag_file(ECHO, arguments=DAILY),
        "0 2 * * *",
        "0 2 * 1-11 *",
        ["the next runs", "2026-12-01"],
    ),
    "own-operator": (
        dag_file('Double(task_id="a", text="{{ ds }}")', OWN_OPERATOR),
        "* 2",
        "* 3",
        ["returned value"],
    ),
    "sql-of-a-hook": (
        returning('Warehouse("dwh").get_records(f"select {ds}")', HOOK),
        "select {ds}",
        "delete {ds}",
        ["outside world", "hook(dwh).get_records", "delete 2026-02-26"],
    ),
    "connection-of-a-hook": (
        returning('Warehouse("dwh").run("x")', HOOK),
        '"dwh"',
        '"crm"',
        ["hook(crm).run"],
    ),
    "url": (
        returning('requests.get(f"http://rates.invalid/{ds}").json()', "import requests"),
        "/{ds}",
        "/latest",
        ["HTTP GET", "rates.invalid/latest"],
    ),
    "missing-program": (
        dag_file('BashOperator(task_id="a", bash_command="no-such-loader $AIRFLOW_CTX_EXECUTION_DATE")'),
        "",
        "",
        ["a command", "no-such-loader 2026-02-26"],
    ),
    "missing-package": (
        returning('no_such_sdk.Client().upload(f"day={ds}")', "import no_such_sdk"),
        "day=",
        "dt=",
        ["no_such_sdk.Client().upload", "dt=2026-02-26"],
    ),
    "new-import": (
        returning("1"),
        "import pendulum",
        "import pendulum, no_such_shim",
        ["No module named 'no_such_shim'"],
    ),
    "outside-operator": (
        dag_file('Sql(task_id="a", conn_id="x", sql="select {{ ds }}")', OUTSIDE),
        "ds }}",
        "ts }}",
        ["templates", "sql"],
    ),
    "after-outside-operator": (
        dag_file('@task\ndef b():\n    return 1\nSql(task_id="a", conn_id="x", sql="1") >> b()', OUTSIDE),
        "return 1",
        "return 2",
        ["b", "returned value"],
    ),
    "written-file": (
        returning('open("/tmp/out.csv", "w").write(ds) and None'),
        "write(ds)",
        "write(ds[::-1])",
        ["writing a file", "62-20-6202"],
    ),
    "branch-not-taken": (
        dag_file(
            """
            @task.branch
            def choose():
                return "a"
            @task
            def rare(**context):
                return context["next_ds"]
            choose() >> [BashOperator(task_id="a", bash_command="true"), rare()]
            """
        ),
        "",
        "",
        ["rare", "out of turn", "KeyError: 'next_ds'"],
    ),
    "failure-callback": (
        dag_file(ECHO.replace('1")', '1", on_failure_callback=lambda c: c["execution_date"])')),
        "",
        "",
        ["on_failure_callback", "KeyError: 'execution_date'"],
    ),
    "new-fault-before-an-old-one": (
        returning('open("/no/such/" + context["yesterday_ds"])', parameters="**context"),
        "",
        "",
        ["KeyError: 'yesterday_ds'"],
    ),
    "date-beside-noise": (
        returning('f"{uuid.uuid4()} {ds}"', "import uuid"),
        "{ds}",
        "{ds[:7]}-01",
        ["returned value", "2026-02-01"],
    ),
    "secrets": (
        returning('[Variable.get("api_password"), Variable.get("dsn"), 1]'),
        ", 1]",
        ", 2]",
        ["returned value", "<Variable dsn>"],
    ),
    "sensor": (
        dag_file("@task.sensor(poke_interval=3600)\ndef wait():\n    return 1 > 2\nwait()"),
        "1 > 2",
        "1 < 2",
        ["poking", "false | true"],
    ),
}
UNCHANGED = {
    "noise": returning(
        "[uuid.uuid4().hex, os.urandom(4).hex(), tempfile.mkdtemp(), str(object()), os.getpid()]",
        "import os, tempfile, uuid",
    ),
    "clock-and-chance": dag_file(
        """
        @task
        def a():
            time.sleep(86400)
            return [str(datetime.now()), time.time(), random.random(), list({"x", "y", "z"})]
        a() >> BashOperator(task_id="b", bash_command="sleep 999; echo $RANDOM $(date -d yesterday +%F)")
        """,
        "import random, time",
    ),
    "own-environment": dag_file(
        'Sql(task_id="a", conn_id="x", sql="1", parameters={"path": os.environ["PATH"]})',
        f"import os\n{OUTSIDE}",
    ),
    "file-sensor": dag_file(
        'FileSensor(task_id="a", filepath="/data/{{ ds }}")',
        "from airflow.sensors.filesystem import FileSensor",
    ),
    "link-to-the-run": returning(
        'requests.post("http://chat.invalid", data=f"http://airflow.invalid/{quote(run_id)}") and None',
        "import requests\nfrom urllib.parse import quote",
        "run_id=None",
    ),
    "fails-on-both": returning("1 / 0"),
    "placeholders": dag_file(
        'BashOperator(task_id="a", bash_command="echo {{ var.json.site.a }} {{ conn.crm.host }} " + ZONE)',
        'import os\nZONE = os.getenv("ZONE").lower() + Variable.get("region")',
    ),
    "mapped-group": dag_file(
        """
        @task
        def add(x):
            return x + 1
        @task
        def total(values):
            return sum(values)
        @task_group
        def twice(x):
            return add(add(x))
        total(twice.expand(x=[1, 2, 3]))
        """
    ),
}
PARENT = dag_file(
    'TriggerDagRunOperator(task_id="a", trigger_dag_id="child", conf={"table": "orders"})',
    "from airflow.operators.trigger_dagrun import TriggerDagRunOperator",
)
CHILD = dag_file(
    """
    @task
    def a(dag_run=None):
        return dag_run.run_type == "manual" and dag_run.conf.get("table")
    a()
    """,
    arguments="schedule=None",
    dag_id="child",
)


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("pairs")
    legacy = {f"{name}/dags/d.py": pair[0] for name, pair in CHANGED.items()}
    migrated = {f"{name}/dags/d.py": text.replace(old, new) for name, (text, old, new, _) in CHANGED.items()}
    both = {f"{name}/dags/d.py": text for name, text in UNCHANGED.items()} | {
        "triggered/dags/parent.py": PARENT,
        "triggered/dags/child.py": CHILD,
        "twice/dags/one.py": dag_file(ECHO),
        "twice/dags/two.py": dag_file(ECHO),
        "no-baseline/dags/d.py": dag_file(ECHO, "from airflow.no_such_module import thing"),
    }
    write_tree(root / "legacy", legacy | both | {"gone/dags/d.py": dag_file(ECHO)})
    write_tree(root / "migrated", migrated | both)
    (root / "variables.json").write_text(json.dumps({"api_password": SECRET, "dsn": PRIVATE}))
    return root


@pytest.fixture(scope="module")
def checked(root):
    return Checked(root, "--from", "2.10.5", "--variables", root / "variables.json", "--junit", "junit.xml")


@pytest.mark.parametrize("name", CHANGED)
def test_a_change_is_named(checked, name):
    assert checked.says(name, *CHANGED[name][3]), checked.lines(name)


@pytest.mark.parametrize("name", UNCHANGED)
def test_no_change_raises_no_alarm(checked, name):
    assert checked.lines(name) == []


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("noise", "varies between runs"),
        ("fails-on-both", "fails on both sides: ZeroDivisionError"),
        ("outside-operator", "outside system"),
        ("sql-of-a-hook", "calls a hook"),
        ("missing-package", "not installed"),
    ],
)
def test_what_proves_nothing_is_not_exercised(checked, name, reason):
    assert checked.says(name, reason, verdict="not exercised")


def test_coverage_counts_only_tasks_that_ran_to_their_end(checked):
    coverage = {
        name: checked.units(name)[0]["coverage"] for name in ("after-outside-operator", "clock-and-chance")
    }
    assert coverage == {
        "after-outside-operator": {"tasks": 2, "executed": 1, "rendered": 2},
        "clock-and-chance": {"tasks": 2, "executed": 2, "rendered": 2},
    }


def test_what_was_faked_is_listed(checked):
    assert checked.units("placeholders")[0]["stand_ins"] == [
        "the Connection crm",
        "the Variable region",
        "the Variable site",
        "the environment variable ZONE",
    ]


def test_exported_values_appear_in_no_output(checked, root):
    output = checked.done.stdout + checked.done.stderr + (root / "junit.xml").read_text()
    assert SECRET not in output
    assert PRIVATE not in output


def test_a_child_in_another_file_is_run_as_its_parent_triggers_it(checked):
    assert checked.says("triggered", "child", "triggered run 1", '"orders" | false')


def test_an_id_used_twice_fails_in_both_files(checked):
    assert [unit["verdict"] for unit in checked.units("twice")] == ["differs", "differs"]
    assert checked.says("twice", "also defined in twice/dags/one.py")


def test_a_file_that_is_gone_or_has_no_baseline_does_not_pass(checked):
    assert checked.says("gone", "no such file")
    assert checked.says("no-baseline", "airflow.no_such_module", "legacy.airflow")


def test_junit_has_a_failure_for_each_file_that_does_not_pass(checked, root):
    cases = {case.get("name"): case for case in ElementTree.parse(root / "junit.xml").iter("testcase")}
    assert "pool" in cases["pool/dags/d.py"].find("failure").get("message")
    assert cases["noise/dags/d.py"].find("failure") is None
