"""Each kind of change in many spellings, migrated and then compared on the real Airflows."""

import pytest

from tests.support.workspaces import REPOSITORY, Project

pytestmark = pytest.mark.slow

SPELLINGS = REPOSITORY / "tests" / "fixtures" / "spellings"


@pytest.mark.parametrize(
    ("folder", "legacy", "skill"), [("v2", "2.10.5", "airflow-2-to-3"), ("v1", "1.10.15", "airflow-1-to-3")]
)
def test_every_spelling_is_ready_with_all_its_tasks_executed(tmp_path, folder, legacy, skill):
    root = SPELLINGS / folder
    files = {path.relative_to(root): path.read_bytes() for path in root.rglob("*.*") if path.suffix != ".pyc"}
    project = Project(tmp_path, files, legacy={"airflow": legacy}, skill=skill)
    project.migrate(expect=0)
    for path, unit in project.units().items():
        assert unit["state"] == "ready"
        assert "fails on both sides" not in project.document(path)
        if unit["kind"] == "dag":
            assert unit["coverage"]["executed"] == unit["coverage"]["tasks"], path
