"""The probe stands in for Airflow 3's scheduler and API server. Here the real ones run the same DAGs."""

import json
import socket

import pytest

from harness.probe.isolation.supervisor import Bounds
from harness.qa.isolated_airflow import IsolatedAirflow
from harness.qa.question import ChosenRun, Question
from harness.qa.secrecy import RuntimeValues
from harness.records.runtime import DEFAULT_LEGACY, DEFAULT_TARGET, Stack
from harness.records.settings import Settings
from harness.runtime.environments import ensure_environment
from harness.runtime.sandboxes import Sandbox, SandboxJob
from tests.support.workspaces import REPOSITORY

pytestmark = pytest.mark.slow

PROJECT = REPOSITORY / "tests/fixtures/ground_truth"
TARGET = Stack(airflow=DEFAULT_TARGET)
DATE = "2024-01-03T09:30:00+00:00"
SCHEDULED = [
    *(("history", f"2024-01-0{day}T06:00:00+00:00") for day in (2, 3, 4)),
    ("plain_cron", "2024-01-01T06:00:00+00:00"),
]
FIRST = [*((dag_id, DATE) for dag_id in ("branching", "mapping", "parent", "worker")), ("worker", None)]
LAST = [("history", DATE)]
MANUAL = FIRST + LAST
STARTED_BY_OTHERS = ["child", "consumer"]


@pytest.fixture(scope="module")
def truth(tmp_path_factory):
    scratch, environment = tmp_path_factory.mktemp("deployment"), ensure_environment(TARGET, print)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    configuration = {
        "API__HOST": "127.0.0.1",
        "API__PORT": str(port),
        "API__BASE_URL": f"http://127.0.0.1:{port}",
        "CORE__DAGS_FOLDER": str(PROJECT / "dags"),
        "CORE__DAGS_ARE_PAUSED_AT_CREATION": "False",
        "CORE__LOAD_EXAMPLES": "False",
        "CORE__PARALLELISM": "2",
        "CORE__SIMPLE_AUTH_MANAGER_ALL_ADMINS": "True",
        "LOGGING__LOGGING_LEVEL": "WARNING",
        # On a busy machine the server's first answers are slow, and a task whose call times out fails.
        "WORKERS__EXECUTION_API_TIMEOUT": "600",
        "CORE__DAGBAG_IMPORT_TIMEOUT": "600",
        "DATABASE__SQL_ALCHEMY_CONN": f"sqlite:///{scratch}/airflow.db?timeout=120",
    }
    variables = {f"AIRFLOW__{name}": value for name, value in configuration.items()}
    order = {"first": FIRST, "last": LAST, "total": len(SCHEDULED + MANUAL + STARTED_BY_OTHERS)}
    command = [str(environment.python), str(PROJECT / "deployment.py"), json.dumps(order)]
    # No walls, for its parts talk over loopback. It still gets a clean environment, and leaves no process.
    ending = Sandbox().run(
        SandboxJob(command, [], scratch, Bounds(seconds=900), variables | {"AIRFLOW_HOME": str(scratch)})
    )
    assert ending.status == 0, ending.output[-5000:]
    return json.loads((scratch / "truth.json").read_text())


@pytest.fixture(scope="module")
def probed():
    runs = [ChosenRun(dag_id=dag_id, kind="scheduled", moment=fires) for dag_id, fires in SCHEDULED]
    runs += [
        ChosenRun(
            dag_id=dag_id, kind="manual" if date else "dateless", moment=date or "2024-02-01T00:00:00+00:00"
        )
        for dag_id, date in MANUAL
    ]
    settings = Settings(project=".", legacy=Stack(airflow=DEFAULT_LEGACY), target=TARGET)
    question = Question(file="dags/truth.py", dag_folder="dags", is_legacy=False, runs=tuple(runs))
    with IsolatedAirflow(settings, TARGET, PROJECT, 1, print) as side:
        observation = side.observe(question, RuntimeValues(PROJECT, settings.layout))
    assert observation.error is None
    return {
        dag_id: [{task.name: [task.state, task.returned] for task in run.tasks} for run in dag.runs]
        for dag_id, dag in observation.dags.items()
    }


@pytest.mark.parametrize("dag_id", [*dict(SCHEDULED + MANUAL), *STARTED_BY_OTHERS])
def test_the_probe_sees_the_states_and_values_of_a_real_deployment(truth, probed, dag_id):
    assert probed[dag_id] == truth[dag_id]


def test_the_deployment_shows_what_the_comparison_is_for(truth):
    dated, dateless = truth["worker"]
    assert dated["queries_the_database"] == ["failed", None]
    assert dated["needs_a_date"] == ["success", "2024-01-03"]
    assert dateless["needs_a_date"] == ["failed", None]
    assert "2024-01-01" in str(truth["history"][1]["before"])
    assert truth["mapping"][0]["total"] == ["success", [2, 6]]
    assert truth["branching"][0]["right"] == ["skipped", None]
    assert truth["child"][0]["told"][1][2] == {"day": "2024-01-03"}
    assert truth["consumer"][0]["events"][1][0][:2] == [{"rows": 3}, "parent"]
