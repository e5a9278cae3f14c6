"""The user's Airflow settings that affect what DAGs do."""

import configparser
from pathlib import Path

from harness.estate.text import read_text
from harness.records.errors import SetupError, UnreadableFileError
from harness.records.layout import Layout

BEHAVIOUR = (
    "core.dag_concurrency",
    "core.dag_discovery_safe_mode",
    "core.dag_ignore_file_syntax",
    "core.dag_run_conf_overrides_params",
    "core.default_task_execution_timeout",
    "core.default_task_retries",
    "core.default_task_retry_delay",
    "core.default_task_weight_rule",
    "core.default_timezone",
    "core.enable_xcom_pickling",
    "core.max_active_runs_per_dag",
    "core.max_active_tasks_per_dag",
    "core.max_consecutive_failed_dag_runs_per_dag",
    "core.max_map_length",
    "email.default_email_on_failure",
    "email.default_email_on_retry",
    "operators.allow_illegal_arguments",
    "operators.default_deferrable",
    "operators.default_owner",
    "operators.default_queue",
    "scheduler.allow_trigger_in_future",
    "scheduler.catchup_by_default",
    "scheduler.create_cron_data_intervals",
    "scheduler.create_delta_data_intervals",
    "sensors.default_timeout",
)


def variable_for(setting: str) -> str:
    """The environment variable that overrides a setting."""
    return f"AIRFLOW__{setting.replace('.', '__').upper()}"


def behaviour_settings(root: Path, layout: Layout) -> dict[str, str]:
    """By `section.key`. As in Airflow, the environment wins over the file."""
    in_file = read_config(root / layout.airflow_cfg) if layout.airflow_cfg else {}
    values = {name: layout.environment.get(variable_for(name), in_file.get(name)) for name in BEHAVIOUR}
    return {name: value for name, value in values.items() if value}


def read_config(path: Path) -> dict[str, str]:
    parser = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        parser.read_string(read_text(path), source=path.name)
    except (UnreadableFileError, configparser.Error) as error:
        raise SetupError(f"layout.airflow_cfg: {error}") from error
    return {f"{name}.{key}": value for name, section in parser.items() for key, value in section.items()}
