"""What keeps units from `ready`, by how many of them one mend would free."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from harness.records.dossier import Dossier


class RootCause(NamedTuple):
    root: str
    paths: tuple[str, ...]


def rank(dossiers: Iterable["Dossier"]) -> list[RootCause]:
    waiting = (dossier for dossier in dossiers if dossier.state == "needs-human")
    return rank_roots({dossier.unit.path: [cause.root for cause in dossier.causes] for dossier in waiting})


def rank_roots(roots_by_path: Mapping[str, Iterable[str]]) -> list[RootCause]:
    blocked = defaultdict(list)
    for path, roots in roots_by_path.items():
        for root in set(roots):
            blocked[root].append(path)
    causes = (RootCause(root, tuple(paths)) for root, paths in blocked.items())
    return sorted(causes, key=lambda cause: (-len(cause.paths), cause.root))
