"""Which of the legacy scheduling defaults the project keeps."""

from harness.records.briefs import Mandate
from harness.rules.scheduling.kinds import Kind

FALSE = ("false", "f", "0")
"""As Airflow reads a boolean setting."""


def catches_up(mandate: Mandate) -> bool:
    return "no-catchup" not in mandate.adopt and _is_on(mandate, "scheduler.catchup_by_default")


def kinds_with_intervals(mandate: Mandate) -> Kind:
    """The plain schedules that had data intervals, and are to keep them."""
    if "trigger-timetables" in mandate.adopt:
        return Kind(0)
    return Kind.CRON | Kind.DELTA if _is_on(mandate, "scheduler.create_cron_data_intervals") else Kind.DELTA


def _is_on(mandate: Mandate, setting: str) -> bool:
    return mandate.airflow_settings.get(setting, "true").strip().lower() not in FALSE
