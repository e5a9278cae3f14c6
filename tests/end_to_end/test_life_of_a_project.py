"""One project from `plan` to `promote` on real Airflow. The tests are its steps, in order."""

import json

import pytest

from tests.support.running import legacy_dag
from tests.support.workspaces import Project, write_tree

READS_CONFIG = 'import yaml\nCONFIG = yaml.safe_load(open(__file__.replace(".py", ".yaml")))\n'
FILES = {
    "dags/a_orders.py": legacy_dag("orders", "from naming import PREFIX\n"),
    "dags/b_stock.py": legacy_dag("stock"),
    "dags/c_prices.py": legacy_dag("prices"),
    "dags/d_load.py": legacy_dag("load", READS_CONFIG),
    "dags/d_load.yaml": "target:\n  schema: reporting\n  table: orders\n  schema: staging\n",
    "dags/naming.py": "from airflow.utils.dates import days_ago\n\nPREFIX = days_ago(1)\n",
}
ORDERS, STOCK, PRICES, LOAD, HELPER = (name for name in FILES if name.endswith(".py"))


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("life"), FILES, batch_size=3)


def examined(project):
    events = map(json.loads, (project.workspace / ".harness/trace.jsonl").read_text().splitlines())
    return [event["unit"] for event in events if event["node"] == "qa"]


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_plan_shows_the_batches_and_migrates_nothing(project):
    output = project.run("plan", expect=0).stdout
    assert output.index("Batch 1") < output.index(ORDERS) < output.index("Batch 2") < output.index(LOAD)
    assert set(project.states().values()) == {"pending"}


def test_a_pending_unit_cannot_be_approved(project):
    assert "migrate --batch 1" in project.run("approve", ORDERS, expect=2).stderr


def test_a_batch_is_migrated_with_its_helper_and_waits(project):
    assert "dag-harness review" in project.migrate("--batch", 1, expect=0).stdout
    assert project.states() == dict.fromkeys((ORDERS, STOCK, PRICES, HELPER), "ready") | {LOAD: "pending"}
    assert "CronDataIntervalTimetable" in project.document(ORDERS)
    assert (project.path / ORDERS).read_text() == FILES[ORDERS]


def test_a_duplicate_key_passes_both_static_layers_and_is_stopped_by_qa(project):
    project.migrate("--all", expect=1)
    (cause,) = project.units()[LOAD]["causes"]
    assert cause["layer"] == "qa"
    assert all(word in cause["detail"] for word in ("d_load.yaml", "schema", "lines 2 and 4"))


def test_a_rerun_does_nothing_again(project):
    assert "Nothing has changed" in project.migrate(expect=1).stdout
    assert sorted(examined(project)) == [ORDERS, STOCK, PRICES, LOAD]


def test_a_unit_that_needs_a_person_takes_a_reason(project):
    assert "--reason" in project.run("approve", STOCK, LOAD, expect=2).stderr
    assert project.states()[STOCK] == "ready"


def test_a_decision_records_who_when_and_what(project):
    project.run("approve", ORDERS, STOCK, PRICES, expect=0)
    (decision,) = project.decisions(STOCK)
    assert all(decision[part] for part in ("by", "at", "digest"))


def test_an_edit_voids_the_approval_and_is_kept(project):
    edit(project.migrated / STOCK, '"export",', '"export", retries=9,')
    assert project.states()[STOCK] == "pending"
    refused = project.run("promote", "--to", "out", expect=1).stdout
    assert "changed after it was approved" in refused
    assert not (project.workspace / "out" / STOCK).exists()
    assert "retries=9" in (project.migrated / STOCK).read_text()


def test_a_dag_is_not_promoted_without_the_helper_that_it_was_proved_with(project):
    assert sorted(path.name for path in (project.workspace / "out/dags").iterdir()) == ["c_prices.py"]


def test_only_what_changed_is_checked_again_and_batches_stay(project):
    batches, before = {path: unit["batch"] for path, unit in project.units().items()}, len(examined(project))
    edit(project.path / "dags/d_load.yaml", "  schema: staging\n", "")
    write_tree(project.path, {"dags/a_first.py": legacy_dag("first")})
    project.migrate(expect=1)
    units = project.units()
    assert sorted(examined(project)[before:]) == ["dags/a_first.py", STOCK, LOAD]
    assert {path: units[path]["batch"] for path in batches} == batches
    assert (units[LOAD]["state"], units[STOCK]["state"]) == ("ready", "needs-human")
    assert "retries: expected 0, got 9" in units[STOCK]["causes"][0]["detail"]


def test_a_person_can_accept_one_named_difference(project):
    assert "has no open difference" in project.run("accept", STOCK, "0000", "--reason", "x", expect=2).stderr
    difference = project.document(STOCK).split("(id `")[1].partition("`")[0]
    project.run("accept", STOCK, difference, "--reason", "the source is flaky", expect=0)
    assert project.states()[STOCK] == "ready"
    assert "the source is flaky" in project.document(STOCK)


def test_promote_does_not_overwrite_what_changed_in_the_project(project):
    project.run("approve", HELPER, LOAD, expect=0)
    edit(project.path / LOAD, "echo", "echo again")
    project.run("promote", expect=1)
    assert "echo again" in (project.path / LOAD).read_text()
    for path in (ORDERS, HELPER):
        assert (project.path / path).read_text() == (project.migrated / path).read_text() != FILES[path]
    assert [project.states()[path] for path in (ORDERS, HELPER, LOAD)] == ["promoted", "promoted", "pending"]


def test_verify_proves_promoted_code_against_the_legacy_that_it_replaced(project):
    edit(project.migrated / PRICES, "0 2 * * *", "0 3 * * *")
    output = project.run("verify", expect=1).stdout
    assert f"holds   {ORDERS}" in output
    assert f"failed  {PRICES}" in output
