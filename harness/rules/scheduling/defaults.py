"""Which of the legacy scheduling defaults the project keeps."""

from harness.records.briefs import MigrationSpec
from harness.rules.scheduling.kinds import Kind

FALSE = ("false", "f", "0")
"""As Airflow reads a boolean setting."""


def catches_up(spec: MigrationSpec) -> bool:
    return "no-catchup" not in spec.adopt and _is_on(spec, "scheduler.catchup_by_default")


def kinds_with_intervals(spec: MigrationSpec) -> Kind:
    """The plain schedules that had data intervals, and are to keep them."""
    if "trigger-timetables" in spec.adopt:
        return Kind(0)
    return Kind.CRON | Kind.DELTA if _is_on(spec, "scheduler.create_cron_data_intervals") else Kind.DELTA


def _is_on(spec: MigrationSpec, setting: str) -> bool:
    return spec.airflow_settings.get(setting, "true").strip().lower() not in FALSE
