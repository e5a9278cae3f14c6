"""What `harness.yaml` and `airflow.cfg` change about QA."""

import pytest

from tests.support.running import legacy_dag
from tests.support.workspaces import Project

TESTS = """
import unittest

class Dags(unittest.TestCase):
    def test_orders(self):
        import orders

    def test_stock(self):
        import stock
        from airflow.utils.dates import days_ago
"""
FILES = {
    "dags/orders.py": legacy_dag("orders"),
    "dags/stock.py": legacy_dag("stock"),
    "airflow.cfg": "[core]\ndefault_timezone = Asia/Tokyo\n",
    "test_dags.py": TESTS,
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = Project(
        tmp_path_factory.mktemp("settings"),
        FILES,
        layout={"airflow_cfg": "airflow.cfg"},
        adopt=["trigger-timetables", "no-catchup"],
        test_command="python -m unittest",
    )
    project.migrate(expect=1)
    return project


def test_an_adopted_default_is_accepted_and_listed(project):
    assert project.states()["dags/orders.py"] == "ready"
    assert "DataIntervalTimetable" not in (project.migrated / "dags/orders.py").read_text()
    assert "adopts trigger-timetables" in project.document("dags/orders.py")


def test_airflow_cfg_counts_on_both_sides(project):
    rows = [
        row
        for row in project.document("dags/orders.py").splitlines()
        if "| before |" in row or "| after |" in row
    ]
    assert rows
    assert all(" 17:00 " in row for row in rows)


def test_a_setting_that_has_to_be_carried_over_is_listed(project):
    for text in (project.run("plan").stdout, project.document("dags/orders.py").replace("\\", "")):
        assert "core.default_timezone = Asia/Tokyo (Airflow 3's default is utc)" in text


def test_the_projects_own_tests_count_against_the_dag_that_they_are_about(project):
    (cause,) = project.units()["dags/stock.py"]["causes"]
    assert "test_stock" in cause["detail"]


def test_a_target_that_the_probe_does_not_know_is_refused_by_name(tmp_path):
    project = Project(tmp_path, {"dags/d.py": legacy_dag("d")}, target={"airflow": "3.0.6"})
    assert "3.0.6" in project.migrate(expect=2).stderr
