"""Deals units into batches."""

from collections.abc import Mapping, Sequence

from harness.records.units import Unit, UnitKind


def assign_batches(units: Sequence[Unit], known: Mapping[str, int], size: int) -> dict[str, int]:
    """The batch of each unit. Known units stay where they are, and new DAGs open new batches of `size`.

    A shared unit goes with the first DAG that uses it. What no DAG uses goes last.
    """
    batches = {unit.path: known[unit.path] for unit in units if unit.path in known}
    first_free = max(known.values(), default=0) + 1
    dags = [unit for unit in units if unit.kind == UnitKind.DAG]
    for index, unit in enumerate(unit for unit in dags if unit.path not in known):
        batches[unit.path] = first_free + index // size
    for unit in sorted(dags, key=lambda unit: batches[unit.path]):
        for helper in unit.helpers:
            batches.setdefault(helper, batches[unit.path])
    last = max([first_free, *batches.values()])
    return {unit.path: batches.get(unit.path, last) for unit in units}
