"""Plants marked secrets, has DAGs spill them, and searches every file and every output."""

import json
import re
from types import SimpleNamespace

import pytest

from tests.support.workspaces import Project, dag_harness, write_tree

EXPORTED = {
    "uri": "Xuri-marker",
    "short": "Xs5mk",
    "quotes": "Xquoted",
    "number": "48151623",
    "nested": "Xnested-marker",
    "random": "q7ZxK2mVb9TtLw4RcY8nHd3S",
    "password": "Xpassword",
    "extra": "Xextra",
    "environment": "Xenvironment",
}
WRITTEN = ("Xin-the-dag", "Xin-a-helper", "Xchanged-by-hand")
VARIABLES = {
    "dsn": f"postgres://etl:{EXPORTED['uri']}@db/shop",
    "api_token": EXPORTED["short"],
    "ftp_password": f"""it's"{EXPORTED["quotes"]}\\""",
    "shop": {"password": int(EXPORTED["number"]), "db": json.dumps({"pwd": EXPORTED["nested"]})},
    "partner": EXPORTED["random"],
    "table": "spills",
}
CONNECTIONS = {
    "db": {"conn_type": "odbc", "password": EXPORTED["password"], "extra": {"pwd": f"{EXPORTED['extra']} &"}}
}
SPILLS = f"""
import json, os
from datetime import datetime

from airflow import DAG
from airflow.hooks.base import BaseHook
from airflow.models import Variable
from airflow.operators.bash import BashOperator
from airflow.operators.python import PythonOperator
from common import TOKEN

PASSWORD = "{WRITTEN[0]}"
EDITION = "first"

def give(name):
    return [EDITION, Variable.get(name)]

def parse():
    shop = Variable.get("shop", deserialize_json=True)
    return [EDITION, shop["password"] + 0, json.loads(shop["db"])["pwd"], os.environ["DATABASE"]]

def connect():
    return [EDITION, BaseHook.get_connection("db").get_uri()]

def fail():
    raise ValueError([Variable.get("ftp_password"), TOKEN])

with DAG("spills", start_date=datetime(2024, 1, 1), schedule_interval=None):
    for name in ("dsn", "api_token", "partner", "table"):
        PythonOperator(task_id=name, python_callable=give, op_args=[name])
    for function in (parse, connect, fail):
        PythonOperator(task_id=function.__name__, python_callable=function)
    BashOperator(task_id="login", bash_command=f"echo {{EDITION}} {{PASSWORD}} {{TOKEN}}")
"""
PATH = "dags/spills.py"


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    root = tmp_path_factory.mktemp("secrets")
    write_tree(root, {"variables.json": json.dumps(VARIABLES), "connections.json": json.dumps(CONNECTIONS)})
    layout = {kind: [str(root / f"{kind}.json")] for kind in ("variables", "connections")}
    layout["environment"] = {"DATABASE": f"mysql://etl:{EXPORTED['environment']}@db"}
    files = {PATH: SPILLS, "dags/common.py": f'TOKEN = "{WRITTEN[1]}"\n'}
    project = Project(root, files, layout=layout)
    runs = [project.migrate()]
    candidate = project.migrated / PATH
    candidate.write_text(candidate.read_text().replace("first", "second").replace(WRITTEN[0], WRITTEN[2]))
    runs += [project.migrate(expect=1), project.run("review", input="d\no\nv\nq\n")]
    runs += [project.run(*command.split()) for command in ("status", "status --json", "report", "audit")]
    runs.append(project.run("verify", expect=1))
    exports = ("--variables", "variables.json", "--connections", "connections.json")
    options = ("--from", "2.10.5", "--json", "--junit", "workspace/reports/junit.xml", *exports)
    runs.append(dag_harness("check", "project", project.migrated, *options, cwd=root, expect=1))
    return SimpleNamespace(project=project, output="".join(run.stdout + run.stderr for run in runs))


def holders(folder, secrets):
    files = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    return {(path.name, secret) for path in files for secret in secrets if secret.encode() in files[path]}


def test_no_exported_secret_is_in_any_file_or_output(story):
    assert holders(story.project.workspace, EXPORTED.values()) == {("harness.yaml", EXPORTED["environment"])}
    assert [secret for secret in EXPORTED.values() if secret in story.output] == []


def test_the_tasks_ran_on_dummies_that_they_could_parse(story):
    document = story.project.document(PATH).replace("\\", "")
    for dummy in ("etl:placeholder-dsn@db/shop", "placeholder-api_token", "placeholder-ftp_password"):
        assert dummy in document
    for task in ("parse", "connect"):
        assert re.search(rf"spills\.{task},.*first.*second", document)


def test_a_variables_value_changes_no_name(story):
    assert "<Variable" not in story.output
    assert '["first", "spills"]' in story.output


def test_a_secret_in_the_code_is_in_no_report_or_output_and_stays_in_the_candidate(story):
    assert holders(story.project.workspace / "reports", WRITTEN) == set()
    assert [secret for secret in WRITTEN if secret in story.output] == []
    assert WRITTEN[2] in (story.project.migrated / PATH).read_text()
    assert '-PASSWORD = "<secret 1>"' in story.project.document(PATH)
    assert '+PASSWORD = "<secret 2>"' in story.project.document(PATH)


def test_a_masked_difference_can_be_accepted(story):
    difference = re.search(r"\| `(\w{8})` \| spills\.login.*<secret", story.project.document(PATH))[1]
    story.project.run("accept", PATH, difference, "--reason", "rotated", expect=0)


def test_a_replay_that_parts_shows_no_secret(tmp_path):
    code = f'from airflow import DAG\nPASSWORD = "{WRITTEN[0]}"\ndag = DAG("d", schedule=None)\n'
    project = Project(tmp_path, {"dags/d.py": code})
    project.migrate()
    for record in (project.workspace / "state").rglob("*.json"):
        record.write_text(record.read_text().replace(WRITTEN[0], WRITTEN[2]))
    output = project.run("replay", expect=1).stdout
    assert '+PASSWORD = "<secret 2>"' in output
    assert not [secret for secret in WRITTEN if secret in output]


@pytest.mark.parametrize("command", ["init . --force", "check . .", "migrate --all --no-input"])
def test_a_faulty_export_stops_a_command_with_the_cause(tmp_path, command):
    files = {"dags/d.py": 'from airflow import DAG\ndag = DAG("d")\n', "connections.yaml": "db: 2024-02-30"}
    project = Project(tmp_path, files, layout={"connections": ["connections.yaml"]})
    folder = project.workspace if command.startswith("migrate") else project.path
    error = dag_harness(*command.split(), cwd=folder, expect=2).stderr
    assert "connections.yaml: not valid YAML: line 1: there is no such timestamp" in error
