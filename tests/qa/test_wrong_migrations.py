"""Each folder holds one DAG three times: `check` has to fail `wrong/`, for its reason, and pass `right/`."""

import shutil

import pytest

from tests.support.checking import Checked
from tests.support.workspaces import REPOSITORY

pytestmark = pytest.mark.slow

PAIRS = REPOSITORY / "tests/fixtures/wrong_migrations"
REASONS = {
    "cron-that-never-fires": ("timetable", "no run", "a run at"),
    "error-in-task-that-sometimes-skips": ("NameError: name 'task' is not defined",),
    "fails-on-both-sides": ("another error", "worker_class"),
    "removed-key-in-branch-not-taken": ("tomorrow_ds",),
    "wrong-day-after-outside-call": ("HTTP POST", "2026-02-27"),
    "wrong-day-beside-noise": ("returned value", "orders 2026-02-26", "orders 2026-02-27"),
    "wrong-day-in-gzip": ("writing a file", "2026-02-26", "2026-02-27"),
}


def check(root, variant):
    for pair in PAIRS.iterdir():
        shutil.copytree(pair / "legacy", root / "legacy" / pair.name / "dags")
        shutil.copytree(pair / variant, root / "migrated" / pair.name / "dags")
    return Checked(root, "--from", "2.10.5")


@pytest.fixture(scope="module")
def wrong(tmp_path_factory):
    return check(tmp_path_factory.mktemp("wrong"), "wrong")


@pytest.fixture(scope="module")
def right(tmp_path_factory):
    return check(tmp_path_factory.mktemp("right"), "right")


@pytest.mark.parametrize("name", REASONS)
def test_a_wrong_migration_fails_for_its_reason(wrong, name):
    assert wrong.done.returncode == 1
    assert [unit["verdict"] for unit in wrong.units(name)] == ["differs"]
    assert wrong.says(name, *REASONS[name]), wrong.lines(name)


@pytest.mark.parametrize("name", REASONS)
def test_a_right_migration_passes(right, name):
    assert right.lines(name) == []
    assert right.done.returncode == 0
