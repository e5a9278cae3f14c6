"""What users have stored opens whole. The fixture is a real workspace of format 1: never write it again."""

import json

from harness.pipeline.storage import settings_file
from harness.pipeline.storage.store import Store
from harness.records.base import Record, digest
from tests.support.workspaces import REPOSITORY

STORED = REPOSITORY / "tests/fixtures/format-1"


def holds(loaded, stored):
    if isinstance(stored, dict):
        return all(key in loaded and holds(loaded[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(loaded) == len(stored) and all(map(holds, loaded, stored))
    return loaded == stored


def test_settings_and_batches():
    assert settings_file.load(STORED).legacy.airflow == "2.10.5"
    assert Store(STORED / "state").batches() == {"dags/orders_export.py": 1}


def test_a_record_with_its_approval():
    (progress,) = Store(STORED / "state").load_all().values()
    stored = json.loads((STORED / "state/units/dags/orders_export.py.json").read_text())
    assert holds(progress.model_dump(mode="json"), stored)
    evidence = progress.examination.evidence
    assert progress.decisions[0].digest == digest(progress.candidate.files, {}, progress.origin, {}, evidence)


def test_a_field_that_is_added_later_changes_no_digest():
    class Earlier(Record):
        name: str

    class Later(Earlier):
        more: tuple[str, ...] = ()

    assert digest([Later(name="a")]) == digest([Earlier(name="a")]) != digest([Later(name="a", more=("b",))])
