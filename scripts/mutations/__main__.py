"""Run as `python -m scripts.mutations WORKSPACE...`, on workspaces that are migrated. They are only read."""

import argparse
import json
import random
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, cycle, groupby
from pathlib import Path
from typing import NamedTuple

from harness.pipeline.running import briefs
from harness.pipeline.running.roles import Roles, start_roles
from harness.pipeline.state.migration import MigrationState
from harness.pipeline.state.opening import looking_at
from harness.pipeline.state.proofs import proof_of_dag
from harness.pipeline.state.statuses import all_statuses
from harness.pipeline.storage import trees
from harness.pipeline.storage.workspace import Workspace
from harness.records.edits import edits_between, lines_of
from harness.records.proof import ProofLevel
from harness.records.status import State, UnitStatus
from harness.records.units import UnitKind
from scripts.mutations.faults import Fault, faults_in

JOBS = 2


class Mutant(NamedTuple):
    unit: str
    path: str
    fault: Fault
    is_on_changed_line: bool


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspaces", nargs="+", type=Path)
    parser.add_argument("--each", type=int, default=50, help="faults for each workspace")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    outcomes: Counter[str] = Counter()
    for workspace in options.workspaces:
        with looking_at(Workspace(workspace), lambda _: None) as migration:
            for result in _results(migration, _chosen(migration, options.each, random.Random(options.seed))):
                outcomes[result["outcome"]] += 1
                print(json.dumps({"workspace": workspace.name, **result}), flush=True)
    print(json.dumps(outcomes))


def _chosen(migration: MigrationState, number: int, chance: random.Random) -> list[Mutant]:
    """Each kind in turn, on changed and on unchanged lines, or the commonest would crowd out the rest."""
    pools = defaultdict(list)
    for status in all_statuses(migration):
        if status.state is State.READY and status.unit.kind == UnitKind.DAG:
            for mutant in _mutants_of(status):
                pools[mutant.fault.kind, mutant.is_on_changed_line].append(mutant)
    for pool in pools.values():
        chance.shuffle(pool)
    chosen, number = [], min(number, sum(map(len, pools.values())))
    for pool in cycle(pools.values()):
        if len(chosen) == number:
            break
        if pool:
            chosen.append(pool.pop())
    return sorted(chosen)


def _mutants_of(status: UnitStatus) -> Iterator[Mutant]:
    for path, text in status.candidate.files.items():
        edits = edits_between(text, status.legacy.get(path, ""))
        changed = {line for edit in edits for line in range(edit.line, edit.line + len(edit.old))}
        for fault in faults_in(path, text):
            yield Mutant(status.unit.path, path, fault, fault.line in changed)


def _results(migration: MigrationState, mutants: list[Mutant]) -> Iterator[dict[str, object]]:
    with tempfile.TemporaryDirectory(prefix="dag-harness-") as scratch:
        root = Path(scratch)
        trees.sync(root, migration.candidate_tree())
        # One unit's faults take turns, for they share its files.
        by_unit = [list(group) for _, group in groupby(mutants, key=lambda mutant: mutant.unit)]
        with (
            start_roles(migration, "rules", JOBS, candidate_root=root) as roles,
            ThreadPoolExecutor(JOBS) as pool,
        ):
            results = pool.map(
                lambda group: [_examine(migration, roles, root, each) for each in group], by_unit
            )
            yield from chain.from_iterable(results)


def _examine(migration: MigrationState, roles: Roles, root: Path, mutant: Mutant) -> dict[str, object]:
    unit, legacy, candidate = briefs.for_qa(migration, mutant.unit)
    file, right = root / mutant.path, candidate[mutant.path]
    trees.put(file, trees.RecordedText(mutant.fault.text, like=file))
    try:
        evidence = roles.examine(unit, legacy, candidate | {mutant.path: mutant.fault.text})
    finally:
        trees.put(file, trees.RecordedText(right, like=file))
    outcome = "survived"
    if evidence.differences:
        outcome = "caught"
    elif proof_of_dag(migration, mutant.unit, evidence).level is ProofLevel.UNCHECKED:
        outcome = "stopped as unchecked"
    return {
        "outcome": outcome,
        "kind": mutant.fault.kind,
        "on a changed line": mutant.is_on_changed_line,
        "place": f"{mutant.path}:{mutant.fault.line}",
        "right": lines_of(right)[mutant.fault.line - 1].strip(),
        "wrong": lines_of(mutant.fault.text)[mutant.fault.line - 1].strip(),
    }


if __name__ == "__main__":
    main()
