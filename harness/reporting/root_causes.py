"""What keeps units from `ready`, by how many of them one mend would free."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from harness.records.dossier import Dossier, State


class RootCause(NamedTuple):
    root: str
    paths: tuple[str, ...]


def rank(dossiers: Iterable[Dossier]) -> list[RootCause]:
    blocked = defaultdict(list)
    for dossier in dossiers:
        if dossier.state is State.NEEDS_HUMAN:
            for root in {cause.root for cause in dossier.causes}:
                blocked[root].append(dossier.unit.path)
    causes = (RootCause(root, tuple(paths)) for root, paths in blocked.items())
    return sorted(causes, key=lambda cause: (-len(cause.paths), cause.root))
