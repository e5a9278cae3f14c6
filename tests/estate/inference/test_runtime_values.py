"""No export is passed over in silence."""

import json
from pathlib import Path

import pytest

from harness.estate.inference.settings import GivenOptions, infer_settings
from harness.qa.secrecy import RuntimeValues
from harness.records.errors import SetupError

DAG = {"dags/a.py": 'from airflow import DAG\ndag = DAG("d")\n'}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("variables.json", '{"a": 1\n "b": 2}', "not valid JSON: line 2.*--variables"),
        ("connections.json", '{"a": "x://"\n "b": "x://"}', "not valid JSON: line 2.*--connections"),
        ("connections.yaml", "db: {conn_type: x, since: 2024-02-30}", "line 1: there is no such timestamp"),
        pytest.param("connections.yaml", "db: " + "[" * 1000 + "]" * 1000, "line 1: .*nest", id="deep"),
        ("connections.yaml", "a: {conn_type: x}\nb: {conn_type: x, port: ssh}", "the connection `b`"),
        ("airflow_settings.yaml", "airflow: [", "not valid YAML"),
    ],
)
def test_a_faulty_export_stops_inference_with_the_cause(tree, name, text, cause):
    with pytest.raises(SetupError, match=f"{name}.*{cause}"):
        infer_settings(tree(DAG | {name: text}), GivenOptions())


def test_a_given_export_is_read_at_once_and_takes_the_place_of_a_faulty_one(tree):
    root = tree(DAG | {"variables.json": "{,}", "none.json": ""})
    with pytest.raises(SetupError, match="not valid JSON"):
        infer_settings(root, GivenOptions(variables=[root / "variables.json"]))
    layout = infer_settings(root, GivenOptions(variables=[root / "none.json"])).settings.layout
    assert layout.variables == ("none.json",)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("connections.yaml", "{{- if .Values.db }}\ndb: x\n{{- end }}"),
        ("connections.yaml", "kind: Secret\n---\nkind: Job"),
        ("connections.yaml", "db: !ENV DB"),
        ("connections.json", '{"a": ["b"]}'),
        ("variables.json", '{"a": {{ a }}}'),
        ("variables.json", '["a"]'),
    ],
)
def test_a_file_that_only_has_the_name_of_an_export_is_mentioned(tree, name, text):
    settings, reasons = infer_settings(tree(DAG | {name: text}), GivenOptions())
    assert settings.layout.variables == settings.layout.connections == ()
    assert f"Named like an export, and not read as one: {name}." in reasons


def test_an_export_over_5_mb_is_used(tree):
    root = tree(DAG | {"variables.json": json.dumps({"a": "b"}, indent=6 * 2**20)})
    settings, reasons = infer_settings(root, GivenOptions())
    assert RuntimeValues(root, settings.layout).variables == {"a": "b"}
    assert [reason for reason in reasons if "variables.json" in reason] == ["Variables: variables.json."]


def test_an_export_that_is_linked_from_outside_is_used(tree, tmp_path):
    root = tree(DAG)
    (tmp_path / "x.json").write_text('{"a": "b"}')
    (root / "variables.json").symlink_to(tmp_path / "x.json")
    assert infer_settings(root, GivenOptions()).settings.layout.variables == ("variables.json",)


@pytest.mark.parametrize(("folder", "typed"), [("project", "../x.json"), (".", "x.json"), (".", "../x.json")])
def test_a_relative_path_out_of_the_project_stays_relative(tree, tmp_path, monkeypatch, folder, typed):
    root = tree(DAG)
    (tmp_path / "x.json").write_text('{"a": "b"}')
    monkeypatch.chdir(tmp_path / folder)
    layout = infer_settings(root, GivenOptions(variables=[Path(typed)])).settings.layout
    assert layout.variables == ("../x.json",)
    assert RuntimeValues(root, layout).variables == {"a": "b"}
