"""What is left out, too slow or oddly made is handled, or stops its own unit with the cause."""

import json
import os
import re
import zipfile
from xml.etree import ElementTree

import pytest

from harness.common.text import MAX_FILE_BYTES
from tests.support.checking import dag_file
from tests.support.small_dags import small_dag
from tests.support.workspaces import Project, dag_harness, write_tree

LATIN = os.fsdecode(b"caf\xe9")
LEFT_OUT = {
    "dags/linked_template.py": "dags/linked.sh is left out: it lies outside the project",
    "dags/large_template.py": "dags/large.sh is left out: it is larger than the limit of 5 MB",
    "dags/linked.py": "dags/linked.py is left out: it lies outside the project",
    "dags/team/inner.py": "dags/team/inner.py is left out: it lies outside the project",
    "dags/bundle.zip": "dags/bundle.zip is left out: it is a zip of DAGs",
    r"dags/caf\xe9.py": r"dags/caf\xe9.py is left out: its name",
}
SURROGATES = {
    "result": "task(lambda: 'caf\\udce9', task_id='a')()",
    "key": "task(lambda: {'\\ud800': 1}, task_id='a')()",
    "xcom": "task(lambda ti=None: ti.xcom_push('\\ud800', '\\ud800'), task_id='a')()",
    "exception": "@task\ndef a():\n    raise ValueError('\\ud800')\na()",
    "field": "BashOperator(task_id='a', bash_command='echo \\udce9 {{ execution_date }}')",
    "conf": "BashOperator(task_id='a', bash_command='true', env={'\\udce9': '{{ \"\\udce9\" ~ ds }}'})",
}
PAUSE = "import signal\ndef pause(*_):\n    signal.pause()\n"


def write_left_out(root):
    outside = {
        "linked.sh": "echo {{ ds }}",
        "linked.py": small_dag("linked"),
        "team/inner.py": small_dag("in"),
    }
    write_tree(root.with_name("outside"), outside)
    files = {
        "dags/plain.py": dag_file("BashOperator(task_id='a', bash_command='true')"),
        "dags/linked_template.py": dag_file(
            "BashOperator(task_id='a', bash_command='linked.sh')", dag_id="a"
        ),
        "dags/large_template.py": dag_file("LARGE = 'large.sh'", dag_id="b"),
        "dags/large.sh": b"#" * (MAX_FILE_BYTES + 1),
        f"dags/{LATIN}.py": small_dag("latin"),
        f"notes/{LATIN}/{LATIN}.txt": "",
    }
    write_tree(root, files)
    for name in ("linked.sh", "linked.py", "team"):
        (root / "dags" / name).symlink_to(f"../../outside/{name}")
    with zipfile.ZipFile(root / "dags/bundle.zip", "w") as archive:
        archive.writestr("zipped.py", small_dag("zipped"))


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    files = {f"dags/odd_{name}.py": dag_file(code, dag_id=name) for name, code in SURROGATES.items()}
    files["dags/odd_id.py"] = dag_file("pass", dag_id="caf\\udce9")
    files["dags/long.py"] = small_dag("long", command="'echo {{ execution_date }}'" + " ' a'" * 600)
    project = Project(tmp_path_factory.mktemp("silence"), files)
    write_left_out(project.path)
    project.planned = project.run("plan", expect=0).stdout
    project.first_run = project.migrate(expect=1).stdout
    return project


@pytest.fixture(scope="module")
def units(project):
    return project.units()


@pytest.mark.parametrize("path", LEFT_OUT)
def test_what_is_left_out_stops_its_dag_in_every_command(project, units, path):
    assert units[path]["state"] == "needs-human"
    assert LEFT_OUT[path] in units[path]["causes"][0]["detail"]
    assert LEFT_OUT[path] in project.first_run
    assert LEFT_OUT[path].partition(":")[0] in project.planned


def test_a_rerun_and_the_report_say_so_again(project):
    assert LEFT_OUT["dags/bundle.zip"] in project.migrate(expect=1).stdout
    assert "zip of DAGs" in project.document("dags/bundle.zip")
    assert "zip of DAGs" in project.run("approve", "dags/bundle.zip", "--reason", "x", expect=2).stderr
    project.run("report", expect=0)


@pytest.mark.parametrize("name", ["plain", "long", "odd_exception"])
def test_the_others_are_ready(units, name):
    assert units[f"dags/{name}.py"]["state"] == "ready"


@pytest.mark.parametrize("name", ["odd_result", "odd_key"])
def test_a_result_that_airflow_3_cannot_send_is_stopped(units, name):
    assert "surrogates not allowed" in json.dumps(units[f"dags/{name}.py"]["causes"])


def test_no_surrogate_is_taken_for_a_bug_of_ours(units):
    assert "a bug in dag-harness" not in json.dumps(units)
    assert "no baseline" in units["dags/odd_id.py"]["causes"][0]["root"]


def test_init_names_what_it_leaves_out(project, tmp_path):
    said = dag_harness("init", project.path, "--from", "2.10.5", cwd=tmp_path, expect=0).stdout
    assert [cause for cause in LEFT_OUT.values() if cause not in said] == []


def test_check_names_what_is_left_out_of_either_tree(tmp_path):
    legacy, migrated = tmp_path / "legacy", tmp_path / "migrated"
    for root in (legacy, migrated):
        write_left_out(root)
    (migrated / "dags/bundle.zip").rename(migrated / "dags/new.zip")
    (legacy / "dags/linked.py").unlink()
    write_tree(legacy, {"dags/linked.py": small_dag("linked")})
    options = ("--from", "2.10.5", "--json", "--junit", "junit.xml")
    done = dag_harness("check", legacy, migrated, *options, cwd=tmp_path, expect=1)
    passed = [unit["path"] for unit in json.loads(done.stdout)["units"] if unit["verdict"] == "same"]
    assert passed == ["dags/plain.py"]
    cases = ElementTree.parse(tmp_path / "junit.xml").iter("testcase")
    failures = {case.get("name"): case.findtext("failure") for case in cases}
    for path, cause in (LEFT_OUT | {"dags/new.zip": "it is a zip of DAGs"}).items():
        assert cause in failures[path]


def test_a_tree_with_a_path_that_is_not_utf_8_is_refused(tmp_path):
    root = write_tree(tmp_path / LATIN, {"dags/a.py": small_dag("a")})
    assert (
        r"caf\xe9: the path is not UTF-8" in dag_harness("check", root, root, cwd=tmp_path, expect=2).stderr
    )


@pytest.mark.parametrize(("name", "cause"), [(LATIN, "is not UTF-8"), ("linked", "link that leaves")])
def test_a_deployment_that_is_left_out_whole_is_not_passed_over(tmp_path, name, cause):
    root = write_tree(tmp_path / "project", {"east/dags/a.py": small_dag("a")})
    (root / name).symlink_to(write_tree(tmp_path / "outside", {"dags/b.py": small_dag("b")}))
    assert cause in dag_harness("check", root, root, cwd=tmp_path, expect=2).stderr


@pytest.fixture(scope="module")
def slow(tmp_path_factory):
    on_target = "import airflow\nif airflow.__version__ < '3':\n    pause = print\n"
    caught = "def caught():\n    try:\n        pause()\n    except BaseException:\n        pass\n"
    files = {
        "task": dag_file(
            "PythonOperator(task_id='a', python_callable=caught)", PAUSE + caught, dag_id="task"
        ),
        "callback": dag_file(
            "BashOperator(task_id='a', bash_command='true', on_retry_callback=pause)", PAUSE + on_target
        ),
        "import": dag_file("pause()", PAUSE + on_target, dag_id="import"),
    }
    files = {f"dags/{name}.py": text for name, text in files.items()}
    project = Project(tmp_path_factory.mktemp("slow"), files, limits={"task_seconds": 2})
    project.migrate("--all", "--keep-going", "--jobs", "3", expect=1)
    return project


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("task", "within 2 s (limits.task_seconds), got no end on the legacy Airflow or the target"),
        (
            "callback",
            "on_retry_callback: expected an end within 2 s (limits.task_seconds), got no end on the target",
        ),
        ("import", "its import ran out of time after 6 s (3 x limits.task_seconds)"),
    ],
)
def test_what_is_past_its_time_limit_goes_to_a_person(slow, name, cause):
    unit = slow.units()[f"dags/{name}.py"]
    assert unit["state"] == "needs-human"
    assert any(cause in each["detail"] for each in unit["causes"])


def test_a_slow_baseline_is_not_cached(slow):
    cached = [path.read_text() for path in (slow.workspace / ".harness").rglob("*.json")]
    baselines = [text for text in cached if '"hash_of_text"' in text]
    assert baselines
    assert not any("limits.task_seconds" in text for text in baselines)


def test_a_slow_task_can_be_accepted(slow):
    (difference,) = set(re.findall(r"`([0-9a-f]{8})`", slow.document("dags/task.py")))
    slow.run("accept", "dags/task.py", difference, "--reason", "It takes an hour.", expect=0)
    assert slow.states()["dags/task.py"] == "ready"
