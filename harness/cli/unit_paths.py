"""From a path as a person types it to a unit."""

from difflib import get_close_matches
from pathlib import Path

from harness.pipeline.state.migration import MigrationState
from harness.records.errors import SetupError


def unit_named(migration: MigrationState, typed: str) -> str:
    """A path counts relative to the project, or as the shell completes it in the project or the sandbox."""
    resolved, spellings = Path(typed).resolve(), [Path(typed)]
    for root in (migration.workspace.migrated, migration.workspace.project):
        if resolved.is_relative_to(root):
            spellings.append(resolved.relative_to(root))
    for spelling in spellings:
        if spelling.as_posix() in migration.units:
            return spelling.as_posix()
    nearest = get_close_matches(typed, migration.units, n=1, cutoff=0)[0]
    raise SetupError(f"There is no unit {typed}. The nearest is {nearest}.")
