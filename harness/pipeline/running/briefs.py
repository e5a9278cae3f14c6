"""Cuts from the migration what each role may see, and nothing else."""

from harness.pipeline.state.migration import MigrationState
from harness.records.base import Files
from harness.records.briefs import BugFixBrief, DeveloperBrief, ManagerBrief
from harness.records.evidence import Evidence
from harness.records.units import Unit


def for_developer(migration: MigrationState, path: str) -> DeveloperBrief:
    return DeveloperBrief(
        spec=migration.spec,
        unit=migration.units[path],
        legacy=migration.legacy(path),
        helpers=migration.helpers(path),
        rejections=migration.history(path).rejections,
    )


def for_manager(migration: MigrationState, path: str, with_ledger: bool = False) -> ManagerBrief:
    with migration.lock:
        patterns = migration.ledger.summary(migration.batches[path]) if with_ledger else ()
    return ManagerBrief(
        spec=migration.spec,
        unit=migration.units[path],
        legacy=migration.legacy(path),
        candidate=migration[path].candidate,
        helpers=migration.helpers(path),
        patterns=patterns,
    )


def for_qa(migration: MigrationState, path: str) -> tuple[Unit, Files, Files]:
    legacy = migration.legacy(path) | migration.legacy_helpers(path)
    return migration.units[path], legacy, migration[path].candidate.files | migration.helpers(path)


def for_bug_fix(migration: MigrationState, path: str, evidence: Evidence) -> BugFixBrief:
    candidate = migration[path].candidate
    return BugFixBrief(
        target_version=migration.spec.target_version,
        files=candidate.files,
        failures=evidence.differences,
        # Rule names, not summaries: a summary may quote the legacy source.
        already_done=tuple(
            dict.fromkeys(
                f"{change.author}: {change.rule} in {change.path}" for change in candidate.review.changes
            )
        ),
    )
