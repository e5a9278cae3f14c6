"""What users have stored opens whole. The fixture is a real workspace of format 1: never write it again."""

import json
import shutil

import pytest

from harness.pipeline.storage import settings_file
from harness.pipeline.storage.store import Store
from harness.pipeline.storage.workspace import Workspace
from harness.records.base import Record, digest
from tests.support.workspaces import REPOSITORY

STORED = REPOSITORY / "tests/fixtures/format-1"


def holds(loaded, stored):
    if isinstance(stored, dict):
        return all(key in loaded and holds(loaded[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(loaded) == len(stored) and all(map(holds, loaded, stored))
    return loaded == stored


@pytest.fixture
def workspace(tmp_path):
    root = shutil.copytree(STORED, tmp_path / "workspace")
    return Workspace(root, settings_file.load(root).model_copy(update={"project": str(tmp_path)}))


def test_settings_and_batches(workspace):
    assert workspace.settings.legacy.airflow == "2.10.5"
    assert Store(workspace).batches() == {"dags/orders_export.py": 1}


def test_a_record_with_its_approval(workspace):
    (history,) = Store(workspace).load().values()
    (progress,) = history.work.values()
    stored = json.loads((STORED / "state/units/dags/orders_export.py.json").read_text())
    kept_elsewhere = ("version", "published", "usage", "decisions", "waivers", "promotion")
    assert holds(
        progress.model_dump(mode="json"), {k: v for k, v in stored.items() if k not in kept_elsewhere}
    )
    assert holds([each.model_dump(mode="json") for each in history.decisions], stored["decisions"])
    evidence = progress.examination.evidence
    assert history.decisions[0].digest == digest(progress.candidate.files, {}, progress.origin, {}, evidence)


def test_the_legacy_text_is_recovered_with_no_baseline(workspace):
    (progress,) = Store(workspace).load()["dags/orders_export.py"].work.values()
    assert digest(progress.legacy) == progress.origin.legacy


def test_the_upgrade_on_disk_holds_what_was_read(workspace):
    before = Store(workspace).load()
    assert Store(workspace).upgrade()
    assert not list(workspace.state.glob("units/**/*.json"))
    assert Store(workspace).load() == before
    assert not Store(workspace).upgrade()


def test_a_field_that_is_added_later_changes_no_digest():
    class Earlier(Record):
        name: str

    class Later(Earlier):
        more: tuple[str, ...] = ()

    assert digest([Later(name="a")]) == digest([Earlier(name="a")]) != digest([Later(name="a", more=("b",))])
