"""QA on any two trees, with no workspace."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness.common.text import text_or_nothing
from harness.pipeline.kinds import registry
from harness.qa.examiner import Examiner
from harness.qa.identities import duplicate_ids
from harness.records.allowances import Allowances
from harness.records.base import Files
from harness.records.errors import SetupError
from harness.records.evidence import Area, Check, Evidence, Verdict
from harness.records.settings import Settings
from harness.records.units import Unit, UnitKind


def check_trees(
    settings: Settings,
    allowances: Allowances,
    legacy: Path,
    migrated: Path,
    jobs: int,
    say: Callable[[str], None],
) -> dict[str, Evidence]:
    before = {unit.path: unit for unit in registry.discover_units(legacy, settings.layout)}
    after = {unit.path: unit for unit in registry.discover_units(migrated, settings.layout)}
    added = {path: unit for path, unit in after.items() if not (legacy / path).exists()}
    everything = sorted((added | before).items())
    units = {path: unit for path, unit in everything if registry.is_proved_by_itself(unit)}
    if not any(unit.kind == UnitKind.DAG for unit in before.values()):
        raise SetupError(
            f"There are no DAG files in {legacy} (looked in: {', '.join(settings.layout.dags)})."
        )

    def examine(unit: Unit) -> Evidence:
        if unit.kind == UnitKind.DAG and not (migrated / unit.path).is_file():
            note = f"{migrated.name} has no such file"
            return Evidence(
                checks=(Check(area=Area.IMPORT, subject="loading", verdict=Verdict.DIFFERS, note=note),)
            )
        if unit.kind == UnitKind.DAG and not (legacy / unit.path).is_file():
            return Evidence(no_baseline=f"{legacy.name} has no such file.")
        return registry.examine(examiner, unit, _files(legacy, unit, before), _files(migrated, unit, after))

    with (
        Examiner(settings, allowances, legacy, migrated, None, jobs, say) as examiner,
        ThreadPoolExecutor(jobs) as pool,
    ):
        found = dict(zip(units, pool.map(examine, units.values()), strict=True))
    return with_duplicate_ids(found, units.values())


def with_duplicate_ids(found: dict[str, Evidence], units: Iterable[Unit]) -> dict[str, Evidence]:
    ids_by_folder: dict[str | None, dict[str, list[str]]] = defaultdict(dict)
    for unit in units:
        ids_by_folder[unit.dag_folder][unit.path] = list(found[unit.path].target_dags)
    clashes = {path: checks for ids in ids_by_folder.values() for path, checks in duplicate_ids(ids).items()}
    return {path: evidence.with_checks(clashes.get(path, ())) for path, evidence in found.items()}


def _files(root: Path, unit: Unit, units: dict[str, Unit]) -> Files:
    unit = units.get(unit.path, unit)
    paths = [
        *unit.files,
        *(path for helper in unit.helpers if helper in units for path in units[helper].files),
    ]
    return {path: text_or_nothing(root / path) for path in paths}
