"""Seeded faults in good migrations are all caught, and the good ones pass every time."""

import json
import random
import re
import shutil

import pytest

from harness.pipeline.kinds.registry import discover_units
from harness.records.layout import Layout
from tests.support.checking import Checked
from tests.support.workspaces import QA_DATE, REPOSITORY, dag_harness

pytestmark = pytest.mark.slow

SEED = 2026
MUTANTS_OF_A_KIND = 4
REPEATED_DAGS, TIMES = 3, 5
OTHER_DATE = {
    "{{ ds }}": "{{ data_interval_end | ds }}",
    "{data_interval_start": "{data_interval_end",
    "(data_interval_end": "(data_interval_start",
}

# kind: (files, site, what it becomes)
MUTATIONS = {
    "edge": (".py", r"(?<=[\w)\]]) >> ", lambda _: "; "),
    "cron": (".py", r'(?<=Timetable\(")\d+', lambda found: str(int(found[0]) + 5)),
    "date": (
        (".py", ".sql", ".sh"),
        "|".join(map(re.escape, OTHER_DATE)),
        lambda found: OTHER_DATE[found[0]],
    ),
    "retries": (".py", r'(?<=\btask_id=)"\w+",', lambda found: f"{found[0]} retries=7,"),
    "sql": (".sql", r"(?<= ')(?=\{)", lambda _: "1"),
    "value": (".py", r'(?<=return )(f"|\{|sorted|lake_path).*', lambda found: f"[{found[0]}]"),
}


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    """The sample estate, migrated: both DAG folders, and the files of each DAG that is ready."""
    workspace = tmp_path_factory.mktemp("good")
    dag_harness("init", REPOSITORY / "sandbox/legacy", "--qa-date", QA_DATE, cwd=workspace, expect=0)
    dag_harness("migrate", "--all", "--no-input", "--keep-going", cwd=workspace)
    states = json.loads(dag_harness("status", "--json", cwd=workspace).stdout)["units"]
    ready = {unit["path"] for unit in states if unit["state"] == "ready" and unit["kind"] == "dag"}
    units = {unit.path: unit for unit in discover_units(workspace / "sandbox/migrated", Layout())}
    return workspace / "sandbox", {path: units[path] for path in sorted(ready)}, units


def copy_unit(sandbox, unit, units, root, name):
    for tree, side in (("baseline", "legacy"), ("migrated", "migrated")):
        for path in (*unit.files, *(path for helper in unit.helpers for path in units[helper].files)):
            (root / side / name / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(sandbox / tree / path, root / side / name / path)


@pytest.fixture(scope="module")
def checked(good, tmp_path_factory):
    (sandbox, ready, units), root, chance = good, tmp_path_factory.mktemp("mutants"), random.Random(SEED)
    for kind, (suffixes, site, change) in MUTATIONS.items():
        sites = [
            (unit, path, found)
            for unit in ready.values()
            for path in unit.files
            if path.endswith(suffixes)
            for found in re.finditer(site, (sandbox / "migrated" / path).read_text())
        ]
        for number, (unit, path, found) in enumerate(chance.sample(sites, MUTANTS_OF_A_KIND)):
            copy_unit(sandbox, unit, units, root, f"{kind}-{number}")
            mutated = found.string[: found.start()] + change(found) + found.string[found.end() :]
            if path.endswith(".py"):
                compile(mutated, path, "exec")
            (root / "migrated" / f"{kind}-{number}" / path).write_text(mutated)
    for number, unit in enumerate(chance.sample(list(ready.values()), REPEATED_DAGS) * TIMES):
        copy_unit(sandbox, unit, units, root, f"good-{number}")
    return Checked(root, "--from", "2.10.5", "--variables", REPOSITORY / "sandbox/legacy/variables.json")


@pytest.mark.parametrize("number", range(MUTANTS_OF_A_KIND))
@pytest.mark.parametrize("kind", MUTATIONS)
def test_a_mutant_is_caught_by_its_behaviour(checked, kind, number):
    lines = checked.lines(f"{kind}-{number}")
    assert lines
    assert not any(line.startswith("import") for line in lines)


def test_a_good_migration_never_raises_an_alarm(checked):
    assert [line for number in range(REPEATED_DAGS * TIMES) for line in checked.lines(f"good-{number}")] == []
