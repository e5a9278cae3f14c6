"""The join and the pattern ledger, across real batches."""

import threading

import pytest

from harness.developer.fixers_first import draft
from harness.pipeline.running.roles import AUDITS
from harness.records.revising import edited_by_hand
from tests.support.running import STATIC_LAYERS_ONLY, legacy_dag, run
from tests.support.workspaces import Project

LOADERS = {
    "yaml": "import yaml\nCONFIG = yaml.safe_load('a: 1')\n",
    "toml": "import tomllib\nCONFIG = tomllib.loads('a = 1')\n",
}


def loading_config(forms):
    """A Developer that gives each DAG a way to load config."""

    def develop(brief):
        candidate, path = draft(brief), brief.unit.path
        return edited_by_hand(candidate, {path: candidate.files[path] + LOADERS[forms[path]]})

    return develop


def one_in_each_batch(tmp_path, *tops):
    files = {f"dags/d{number}.py": legacy_dag(f"d{number}", top) for number, top in enumerate(tops, 1)}
    return Project(tmp_path, files, batch_size=1)


def dead(_):
    raise RuntimeError("out of order")


@pytest.mark.parametrize(
    ("audit", "why"), [(dead, "out of order"), (lambda _: threading.Event().wait(), "no answer within 1 s")]
)
def test_a_dead_audit_stops_the_unit_before_qa_and_is_tried_again(tmp_path, audit, why):
    project = Project(tmp_path, {"dags/d.py": legacy_dag("d")}, limits={"audit_seconds": 1})
    status = run(project, audits=AUDITS | {"security": audit})[0]["dags/d.py"]
    assert (status.state, status.evidence) == ("needs-human", None)
    assert any("audits answered. security" in cause.detail and why in cause.detail for cause in status.causes)
    project.configure(limits={})
    assert run(project, pipeline=STATIC_LAYERS_ONLY)[0]["dags/d.py"].state == "ready"


def test_config_loaded_in_another_way_in_a_later_batch_is_caught(tmp_path):
    project = one_in_each_batch(tmp_path, "", "")
    develop = loading_config({"dags/d1.py": "yaml", "dags/d2.py": "toml"})
    statuses, _ = run(project, pipeline=STATIC_LAYERS_ONLY, draft=develop)
    (finding,) = statuses["dags/d2.py"].findings
    assert "tomllib.loads at dags/d2.py:" in finding.message
    assert "yaml.safe_load at dags/d1.py:" in finding.message
    assert [status.state for status in statuses.values()] == ["ready", "needs-human"]


def test_the_earlier_dag_is_reopened_when_it_turns_out_to_be_the_odd_one(tmp_path):
    project = one_in_each_batch(tmp_path, "", "", "")
    develop = loading_config({"dags/d1.py": "toml", "dags/d2.py": "yaml", "dags/d3.py": "yaml"})
    assert run(project, 1, STATIC_LAYERS_ONLY, draft=develop)[0]["dags/d1.py"].state == "ready"
    statuses, _ = run(project, pipeline=STATIC_LAYERS_ONLY, draft=develop)
    assert [status.state for status in statuses.values()] == ["needs-human", "ready", "ready"]


def test_variety_that_the_legacy_code_had_is_no_finding(tmp_path):
    statuses, _ = run(one_in_each_batch(tmp_path, *LOADERS.values()), pipeline=STATIC_LAYERS_ONLY)
    assert [status.findings for status in statuses.values()] == [(), ()]
