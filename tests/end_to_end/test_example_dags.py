"""The example DAGs that ship inside Airflow 2.10.5, from `init` to their review documents."""

import json

import pytest

from harness.records.runtime import Stack
from harness.runtime.environments import ensure_environment
from tests.support.workspaces import QA_DATE, dag_harness


@pytest.fixture(scope="module")
def migrated(tmp_path_factory):
    python = ensure_environment(Stack(airflow="2.10.5"), print).python
    (examples,) = python.parent.parent.glob("lib/*/site-packages/airflow/example_dags")
    workspace = tmp_path_factory.mktemp("examples")
    dag_harness("init", examples, "--from", "2.10.5", "--qa-date", QA_DATE, cwd=workspace, expect=0)
    dag_harness("migrate", "--all", "--no-input", "--keep-going", cwd=workspace, expect=1)
    return workspace, json.loads(dag_harness("status", "--json", cwd=workspace).stdout)["units"]


def test_at_least_forty_are_ready(migrated):
    assert sum(unit["state"] == "ready" and unit["kind"] == "dag" for unit in migrated[1]) >= 40


def test_each_has_a_document_and_the_others_a_cause(migrated):
    workspace, units = migrated
    for unit in units:
        assert (workspace / f"reports/batch-{unit['batch']:02}/{unit['path']}.md").is_file()
        assert unit["state"] == "ready" or (unit["state"] == "needs-human" and unit["causes"])
        assert all(cause["layer"] != "harness" for cause in unit["causes"]), unit
