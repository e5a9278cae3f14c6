"""What keeps units from `ready`, by how many of them one mend would free."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from harness.records.status import UnitStatus


class RootCause(NamedTuple):
    root: str
    paths: tuple[str, ...]


def rank(statuses: Iterable["UnitStatus"]) -> list[RootCause]:
    waiting = (status for status in statuses if status.state == "needs-human")
    return rank_roots({status.unit.path: [cause.root for cause in status.causes] for status in waiting})


def rank_roots(roots_by_path: Mapping[str, Iterable[str]]) -> list[RootCause]:
    blocked = defaultdict(list)
    for path, roots in roots_by_path.items():
        for root in set(roots):
            blocked[root].append(path)
    causes = (RootCause(root, tuple(paths)) for root, paths in blocked.items())
    return sorted(causes, key=lambda cause: (-len(cause.paths), cause.root))
