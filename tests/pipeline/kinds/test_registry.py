import sys

import pytest

from harness.pipeline import kinds
from harness.pipeline.kinds import registry
from harness.pipeline.state.declaration import Pipeline
from tests.support.running import run
from tests.support.workspaces import Project, write_tree

NEW_KIND = """
    from harness.pipeline.kinds.definition import KindOfUnit, ProvedByItself
    from harness.records.evidence import Check, Evidence
    from harness.records.review import Candidate
    from harness.records.revising import edited_by_hand
    from harness.records.units import Unit

    def find(files, layout):
        return [Unit(path=path, kind="image", files=(path,)) for path in files if path == "Dockerfile"]

    def migrate(brief):
        return edited_by_hand(Candidate(files=brief.legacy), {"Dockerfile": "FROM apache/airflow:3.3.2\\n"})

    def examine(examiner, unit, legacy, candidate):
        return Evidence(checks=(Check(area="import", subject=candidate[unit.path], verdict="same"),))

    KIND = KindOfUnit("image", migrate, ProvedByItself(examine), find)
"""


@pytest.fixture
def new_kind(tmp_path, monkeypatch):
    folder = write_tree(tmp_path / "kinds", {"image.py": NEW_KIND})
    monkeypatch.setattr(kinds, "__path__", [*kinds.__path__, str(folder)])
    registry._kinds.cache_clear()
    yield
    registry._kinds.cache_clear()
    del sys.modules[f"{kinds.__name__}.image"]


def test_a_new_kind_is_one_new_file(tmp_path, new_kind):
    project = Project(tmp_path, {"Dockerfile": "FROM apache/airflow:2.10.5\n"})
    status = run(project, pipeline=Pipeline())[0]["Dockerfile"]
    assert (status.unit.kind, status.state) == ("image", "ready")
    assert status.evidence.checks[0].subject == (project.migrated / "Dockerfile").read_text()
    assert "3.3.2" in status.evidence.checks[0].subject
