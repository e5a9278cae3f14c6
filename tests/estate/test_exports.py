import json
import subprocess

import pytest

from harness.estate.exports import load_connections, load_variables
from harness.records.errors import SetupError
from harness.records.runtime import DEFAULT_LEGACY, DEFAULT_TARGET, Stack
from harness.runtime.environments import ensure_environment

VARIABLES = {
    "region": "zürich",
    "limit": "10",
    "tables": '{"a": [1, null]}',
    "odd": '{"value": 1}',
    "none": "",
}
BLANK = dict.fromkeys(("host", "login", "password", "schema", "port", "extra"))
CONNECTIONS = {
    "warehouse": {
        "conn_type": "postgres",
        "host": "Db.example.com",
        "login": "etl@corp",
        "password": "p@ss:w/o #r=d ${HOME} é",
        "schema": "sales",
        "port": 5432,
        "extra": '{"sslmode": "require"}',
    },
    "api": BLANK | {"conn_type": "http", "host": "https://api.example.com", "extra": '{"a": {"b": 1}}'},
    "cloud": BLANK | {"conn_type": "google_cloud_platform"},
    "local": BLANK | {"conn_type": "sqlite", "host": "/data/Local.db"},
}
EXPORTS = {
    "variables.json": "variables export",
    "connections.json": "connections export",
    "connections.yaml": "connections export",
    "uri.env": "connections export --serialization-format uri",
    "json.env": "connections export --serialization-format json",
}
EXPORT = """
import json, sys
from airflow import settings
from airflow.cli.cli_parser import get_parser
from airflow.models import Connection, Variable, import_all_models
from airflow.models.base import Base
from airflow.utils.session import create_session

variables, connections, exports = json.loads(sys.argv[1])
import_all_models()
Base.metadata.create_all(settings.engine)
with create_session() as session:
    session.add_all(Variable(key, text, "why" if key == "limit" else None) for key, text in variables.items())
    session.add_all(Connection(name, **fields) for name, fields in connections.items())
for name, command in exports.items():
    arguments = get_parser().parse_args([*command.split(), name])
    arguments.func(arguments)
"""


@pytest.mark.slow
@pytest.mark.parametrize("version", [DEFAULT_LEGACY, DEFAULT_TARGET])
def test_every_form_that_airflow_exports_gives_what_it_stored(version, tmp_path):
    python = ensure_environment(Stack(airflow=version), print).python
    command = [python, "-c", EXPORT, json.dumps([VARIABLES, CONNECTIONS, EXPORTS])]
    subprocess.run(command, cwd=tmp_path, env={"AIRFLOW_HOME": str(tmp_path), "LANG": "C.UTF-8"}, check=True)
    assert load_variables([tmp_path / "variables.json"]) == VARIABLES
    for name in EXPORTS.keys() - {"variables.json"}:
        assert load_connections([tmp_path / name]) == CONNECTIONS, name


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("v.json", b'\xef\xbb\xbf{\r\n"limit": 10}\r\n'),
        ("exported", b'{"limit": 10}'),
        ("v.yml", b"limit: 10"),
        ("v.json", b'[{"key": "limit", "value": "10", "description": null}]'),
        ("v.env", b"# comment\r\n\r\nlimit=10\r\n"),
        (".env", b"AIRFLOW_UID=1\nexport AIRFLOW_VAR_LIMIT='10'\nAIRFLOW_CONN_DB=sqlite://"),
        (".env", b"AIRFLOW_VAR_LIMIT=10  # per day\n"),
        (".env", b'AIRFLOW_VAR_LIMIT = "10" # per day\n'),
        ("v.env", b"limit='10'\t# per day\n"),
    ],
)
def test_files_as_people_save_them(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert load_variables([tmp_path / name]) == {"limit": "10"}


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("a#b$c${d}", "a#b$c${d}"),
        ('"a # b" # why', "a # b"),
        ('{"a": "b #c"} # why', '{"a": "b #c"}'),
        ("[1] and more # why", "[1] and more"),
        ("'{\n\"a\": 1}'", '{\n"a": 1}'),
        (" # none", ""),
    ],
)
def test_a_comment_in_an_env_file_ends_the_value_and_nothing_else_does(tmp_path, written, value):
    (tmp_path / "v.env").write_text(f"x={written}\n")
    assert load_variables([tmp_path / "v.env"]) == {"x": value}


def test_astros_settings_hold_both_kinds(tmp_path):
    (tmp_path / "airflow_settings.yaml").write_text("""
        airflow:
          connections:
            - {conn_id: api, conn_type: http, conn_host: example.com, conn_port: , conn_extra: {a: 1}}
            - {conn_id: , conn_type: }
          pools:
          variables:
            - {variable_name: limit, variable_value: 10}
    """)
    assert load_variables(tmp_path.iterdir()) == {"limit": "10"}
    api = BLANK | {"conn_type": "http", "host": "example.com", "extra": '{"a": 1}'}
    assert load_connections(tmp_path.iterdir()) == {"api": api}


def test_a_later_file_wins_and_an_empty_one_adds_nothing(tmp_path):
    for name, text in {"a.json": '{"x": 1, "y": 1}', "b.json": '{"y": 2}', "c.json": ""}.items():
        (tmp_path / name).write_text(text)
    assert load_variables(sorted(tmp_path.iterdir())) == {"x": "1", "y": "2"}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("c.json", b'{"db":\n{"password": hunter2}}', "not valid JSON: line 2"),
        ("c.yaml", b"db:\n  password: *hunter2", "not valid YAML: line 2"),
        ("c.yaml", b"db:\n  password: !hunter2 x", "not valid YAML: line 2"),
        ("c.env", b"db=sqlite://\nhunter2", "line 2 is not NAME=VALUE"),
        ("c.env", b"db=postgres://me:hunter2/x@host", "the connection `db`"),
        ("c.json", b'{"db": "hunter2"}', "the connection `db`"),
        ("c.json", b'["hunter2"]', "must be a mapping"),
        ("c.json", '{"db": "hunter2"}'.encode("utf-16"), "not UTF-8"),
        ("c.env", b"db=sqlite://\n\n\nx='hunter2", "line 4 is not NAME=VALUE"),
        ("c.yaml", b"db:\n  password: 2024-02-30", "line 2: there is no such timestamp"),
        ("c.yaml", b"db:\n  port: !!int hunter2", "line 2: there is no such int"),
        ("c.yaml", b"db:\n  port: .inf", "the connection `db`"),
        ("c.yaml", b"db: &db {extra: *db}", "the connection `db`"),
        pytest.param("c.yaml", b"- " * 1000 + b"x", "more than 100 levels", id="deep YAML"),
        pytest.param("c.json", b"[" * 100_000, "nested too deeply", id="deep JSON"),
        ("c.json", None, "No such file"),
    ],
)
def test_an_error_names_the_file_and_the_cause_but_no_secret(tmp_path, name, content, cause):
    if content:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(SetupError, match=f"{name}.*{cause}") as failure:
        load_connections([tmp_path / name])
    assert "hunter2" not in str(failure.value)


def test_a_variable_that_is_no_json_is_named(tmp_path):
    (tmp_path / "v.yaml").write_text("holidays: {2024-01-01: closed}")
    with pytest.raises(SetupError, match="the Variable `holidays`"):
        load_variables([tmp_path / "v.yaml"])


def test_an_export_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "v.json").open("wb") as file:
        file.truncate(50 * 2**20 + 1)
    with pytest.raises(SetupError, match="limit of 50 MB"):
        load_variables([tmp_path / "v.json"])
