"""Each pair is a DAG and a copy with one thing changed. QA has to name that thing, and nothing else."""

import json
from xml.etree import ElementTree

import pytest

from tests.support.checking import Checked, dag_file
from tests.support.pairs import CHANGED, CHILD, DSN, ECHO, PARENT, SECRET, UNCHANGED
from tests.support.workspaces import write_tree

pytestmark = pytest.mark.slow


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
    (root / "variables.json").write_text(json.dumps({"api_password": SECRET, "dsn": DSN}))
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


def test_exported_secrets_appear_in_no_output(checked, root):
    output = checked.done.stdout + checked.done.stderr + (root / "junit.xml").read_text()
    assert SECRET not in output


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
