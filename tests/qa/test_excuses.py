"""Each DAG holds something that QA excuses. It passes as it is, and fails with a fault right beside that."""

import pytest

from tests.support.checking import DAILY, Checked, dag_file
from tests.support.pairs import ECHO, HOOK, OUTSIDE, returning
from tests.support.workspaces import write_tree

pytestmark = pytest.mark.slow

ONCE = 'schedule="@once"'
FILES = """
import bz2, gzip, io, lzma, pickle, sqlite3, tarfile, tempfile, zipfile

def write(day):
    with zipfile.ZipFile("/tmp/a.zip", "w") as archive:
        archive.writestr("day.gz", gzip.compress(bz2.compress(lzma.compress(day.encode()))))
    with open(tempfile.mkdtemp() + "/b", "wb") as file:
        pickle.dump({"day": day}, file)
    with tarfile.open("/tmp/c.tgz", "w:gz") as archive:
        archive.add(file.name, "b")
    open("/tmp/d.pdf", "w").write("%PDF-1.4")
"""
HOLIDAYS = """
from airflow.plugins_manager import AirflowPlugin
from airflow.timetables.interval import CronDataIntervalTimetable

class Workdays(CronDataIntervalTimetable):
    def next_dagrun_info(self, *, last_automated_data_interval, restriction):
        info = super().next_dagrun_info(
            last_automated_data_interval=last_automated_data_interval, restriction=restriction
        )
        if info and info.run_after.strftime("%m-%d") == "12-25":
            skipped = info.data_interval
            return self.next_dagrun_info(last_automated_data_interval=skipped, restriction=restriction)
        return info

class Calendars(AirflowPlugin):
    name = "calendars"
    timetables = [Workdays]
"""


def running(body, top=""):
    lines = "".join(f"    {line}\n" for line in body.split("\n"))
    return dag_file(f"@task\ndef a(ds=None):\n{lines}a()", top, ONCE)


def bash(command):
    return dag_file(f'BashOperator(task_id="a", bash_command="{command}")', arguments=ONCE)


# name: (the DAG, text to replace, replacement, words of the difference)
HIDING = {
    "real-noise": (
        running('return subprocess.getoutput("mktemp -u") + "-" + ds', "import subprocess"),
        "+ ds",
        "+ ds[::-1]",
        ["returned value"],
    ),
    "process-id": (running('return f"{os.getpid()}-{ds}"', "import os"), "{ds}", "{ds[:7]}", ["returned"]),
    "rare-branch": (
        returning("ds if random.Random().random() < 0.3 else None", "import random"),
        "return ds",
        "return ds[:7]",
        ["returned value"],
    ),
    "own-message": (running('raise ValueError(f"none for {ds}")'), "{ds}", "{ds[:7]}", ["message of the"]),
    "missing-file": (running('open(f"/srv/{ds}.csv")'), "{ds}", "{ds[:7]}", ["FileNotFoundError"]),
    "earlier-error": (running('int("1")\nint("x")'), '"1"', '"y"', ["ValueError"]),
    "exit-code": (bash("exit 3"), "exit 3", "exit 4", ["exit code 4"]),
    "request-before-an-error": (
        running('hook = Warehouse("dwh")\nhook.run("a")\nraise ValueError("empty")', HOOK),
        'run("a")',
        'run("a"); hook.run("b")',
        ["nothing | hook(dwh).run"],
    ),
    "dropped-guard": (
        running('Warehouse("dwh").run("a")\nraise ValueError("empty")', HOOK),
        "raise ",
        "",
        ["that it raises ValueError"],
    ),
    "callback-that-is-stopped": (
        dag_file(ECHO.replace('1")', '1", on_success_callback=lambda _: bool(1))'), "import no_sdk", ONCE),
        "bool(1)",
        "bool(no_sdk.flag)",
        ["on_success_callback", "that it runs to its end"],
    ),
    "field-that-fails": (bash("echo {{ params.no.such }} {{ ds }}"), "ds }}", "ds[:7] }}", ["bash_command"]),
    "jinja-branch": (
        bash("echo {% if params.x is defined %}all{% endif %}"),
        "all",
        "none",
        ["bash_command"],
    ),
    "set-afterwards": (
        dag_file('Sql(task_id="a", conn_id="x", sql="select").sql += " 1"', OUTSIDE, ONCE),
        '" 1"',
        '" 2"',
        ["argument sql", "select 2"],
    ),
    "one-for-true": (
        dag_file(ECHO, arguments=f'{ONCE}, params={{"n": 1}}'),
        '"n": 1',
        '"n": True',
        ["params"],
    ),
    "paused": (
        dag_file(ECHO, arguments=f"{ONCE}, is_paused_upon_creation=False"),
        "creation=False",
        "creation=None",
        ["is_paused_upon_creation"],
    ),
    "private-attribute": (
        running(
            'Warehouse("dwh").run(Query(ds))',
            f"{HOOK}\nclass Query:\n    def __init__(self, day):\n        self._day = day",
        ),
        "Query(ds)",
        "Query(ds[:7])",
        ["_day"],
    ),
    "buffer": (running('Warehouse("d").run(io.StringIO(ds))', f"import io{HOOK}"), "O(ds)", "O('')", ["run"]),
    "order-of-commands": (
        running('os.system("aws cp; gsutil rm")', "import os"),
        "aws cp; gsutil rm",
        "gsutil rm; aws cp",
        ["a command", "gsutil rm"],
    ),
    "many-commands": (
        running('os.system("for n in {100..220}; do aws $n; done; aws z " + ds)', "import os"),
        "+ ds",
        "+ ds[:7]",
        ["further commands"],
    ),
    "archives": (running("write(ds)", FILES), "write(ds)", "write(ds[:7])", ['{"xz": "2024-01"}']),
    "pickle": (running("write(ds)", FILES), '"day": day', '"day": 1', ["pickle"]),
    "database": (
        running(
            "with sqlite3.connect('/tmp/db') as db:\n    db.execute(f'create table t as select {ds!r} d')",
            FILES,
        ),
        "{ds!r}",
        "1",
        ["SQLite"],
    ),
    "temporary-file": (
        running('tempfile.NamedTemporaryFile("w", delete=False).write(ds)', FILES),
        "e(ds)",
        "e(ds[::-1])",
        ["writing a file"],
    ),
    "large-file": (running('open("/tmp/a", "w").write("x" * 99999 + ds)'), "+ ds", "+ ds[::-1]", ["SHA-256"]),
}
LISTED = {
    "process-id": "varies between runs",
    "own-message": "fails on both sides",
    "field-that-fails": "fails on both sides",
    "archives": "a PDF file is not compared",
}


@pytest.fixture(scope="module")
def checked(tmp_path_factory):
    root = tmp_path_factory.mktemp("excuses")
    both = {f"right-{name}/dags/d.py": case[0] for name, case in HIDING.items()} | {
        "provider/dags/d.py": dag_file(ECHO, "from airflow_dbt.hooks import DbtHook"),
        "operator/dags/d.py": dag_file('LoadOperator(task_id="a")', "from no_sdk import LoadOperator", ONCE),
        "holiday/dags/d.py": dag_file(
            ECHO, "from calendars import Workdays", DAILY.replace("Cron", "Workdays")
        ),
    }
    legacy = {f"{name}/dags/d.py": case[0] for name, case in HIDING.items()}
    wrong = {f"{name}/dags/d.py": text.replace(old, new) for name, (text, old, new, _) in HIDING.items()}
    plugin = "holiday/plugins/calendars.py"
    write_tree(root / "legacy", both | legacy | {plugin: HOLIDAYS})
    write_tree(root / "migrated", both | wrong | {plugin: HOLIDAYS.replace("12-25", "12-24")})
    return Checked(root, "--from", "2.10.5")


@pytest.mark.parametrize("name", HIDING)
def test_a_fault_beside_an_excuse_is_named(checked, name):
    assert checked.says(name, *HIDING[name][3]), checked.lines(name)


@pytest.mark.parametrize("name", HIDING)
def test_without_the_fault_there_is_no_alarm(checked, name):
    assert checked.lines(f"right-{name}") == []


@pytest.mark.parametrize("name", LISTED)
def test_an_excuse_is_listed(checked, name):
    assert checked.says(f"right-{name}", LISTED[name], verdict="not exercised")


def test_a_provider_gets_no_stand_in(checked):
    assert checked.says("provider", "No module named 'airflow_dbt'")
    assert checked.says("operator", "the operator LoadOperator", "a stand-in")


def test_a_timetable_of_the_teams_is_followed_for_years(checked):
    assert checked.says("holiday", "the next runs", "2026-12-24"), checked.lines("holiday")
