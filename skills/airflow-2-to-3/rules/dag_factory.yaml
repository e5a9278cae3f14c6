version: 1
rules:
  - id: dag-factory-loader
    order: 250
    title: dag-factory loads DAGs with `load_yaml_dags`
    reason: Airflow 3 needs dag-factory 1.x, which has no `DagFactory` class.
    proved_by: [import]
    symptoms: [DagFactory]
  - id: dag-factory-yaml
    order: 260
    title: The YAML of dag-factory 1.x
    reason: >-
      dag-factory 1.x skips a DAG that has a `schedule_interval`, with no import error, and ignores the `_sec` keys.
      Airflow 3's new defaults for the schedule and for `catchup` hold for YAML DAGs too.
    risky: true
    proved_by: [definition, schedule]
tables:
  dag_factory_arguments:
    config: config_dict
    default_args_config_path: defaults_config_path
    default_args_config_dict: defaults_config_dict
  dag_factory_durations:
    dagrun_timeout_sec: dagrun_timeout
    retry_delay_sec: retry_delay
    execution_timeout_secs: execution_timeout
    execution_delta_secs: execution_delta
