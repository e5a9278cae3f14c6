"""After an upgrade, proves again what was approved on the evidence of an earlier release."""

from harness.pipeline.running.batch_run import BatchRun
from harness.pipeline.running.roles import start_roles
from harness.pipeline.state.migration import MigrationState
from harness.pipeline.state.statuses import all_statuses
from harness.records.status import SIGNED


def renew_evidence(migration: MigrationState, jobs: int) -> None:
    """Only with the `rules` engine: a model costs money, so `migrate` has to ask for it."""
    due = [status for status in all_statuses(migration) if status.awaits_renewal and status.state in SIGNED]
    engines = {migration.workspace.settings.engine, *(status.engine for status in due)}
    if not due or "claude" in engines:
        return
    paths = {status.unit.path for status in due}
    # A shared unit is proved through its users.
    paths |= {user for path in paths for user in migration.users[path] if migration[user].draft}
    migration.say("An earlier release proved what is approved, so it is proved again first.")
    with start_roles(migration, "rules", jobs) as roles:
        for _ in BatchRun(migration, roles, jobs, keep_going=True).run(paths):
            pass
