from tests.support.fixers import assert_rewrites, assert_unchanged, leftovers

YAML = {"path": "dags/team.yml", "only": "dag-factory-yaml"}
TASKS = "  tasks: {a: {operator: team.Load}}\n"


def test_yaml_keeps_its_comments_and_indentation():
    assert_rewrites(
        """
        default:
            default_args:
                timezone: Europe/Oslo
                retry_delay_sec: 300  # five minutes
            schedule_interval: 0 1 * * *  # nightly

        first:
            catchup: false
            concurrency: 1
            tasks:
                # The only step.
                run:
                    operator: "airflow.operators.python_operator.PythonOperator"
                    provide_context: true
                    execution_delta_secs: 60
        second: {schedule_interval: None, tasks: {a: {operator: team.Load, execution_timeout_secs: 5}}}
        """,
        """
        default:
            default_args:
                timezone: Europe/Oslo
                retry_delay:  # five minutes
                  __type__: datetime.timedelta
                  seconds: 300
            schedule:  # nightly
                __type__: airflow.sdk.CronDataIntervalTimetable
                expression: "0 1 * * *"
                timezone: Europe/Oslo

        first:
            catchup: false
            tasks:
                # The only step.
                run:
                    operator: "airflow.providers.standard.operators.python.PythonOperator"
                    execution_delta: 60 seconds
        second: {schedule: None, tasks: {a: {operator: team.Load, execution_timeout: {__type__: datetime.timedelta, seconds: 5}}}}
        """,  # noqa: E501
        **YAML,
    )


def test_unset_defaults_are_written_out():
    written = """\
  schedule:
    __type__: airflow.sdk.DeltaDataIntervalTimetable
    delta:
      __type__: datetime.timedelta
      days: 1
  catchup: true
"""
    assert_rewrites(f"daily:\n{TASKS}", f"daily:\n{written}{TASKS}", **YAML)


def test_a_teams_own_config_is_not_dag_factory():
    assert_unchanged(
        "job:\n  schedule_interval: '@daily'\n  tasks:\n    - {name: a, operator: bash}\n", **YAML
    )


def test_a_condition_on_datasets():
    written = """\
  schedule:
    __or__:
      - __type__: airflow.sdk.Asset
        name: "s3://x"
      - __type__: airflow.sdk.Asset
        name: "s3://y"
"""
    helpers = {"dags/d.yml": "datasets: [{name: x, uri: 's3://x'}, {name: y, uri: 's3://y'}]"}
    before = "a:\n  schedule:\n    file: $ROOT/d.yml\n    datasets: x | y\n"
    assert_rewrites(before + TASKS, f"a:\n{written}{TASKS}", helpers=helpers, **YAML)


def test_a_schedule_from_a_missing_datasets_file_goes_to_a_person():
    text = f"a:\n  schedule: {{file: d.yml, datasets: [x]}}\n{TASKS}"
    assert leftovers({"dags/team.yml": text}, only="dag-factory-yaml") == [("dag-factory-yaml", 2)]


def test_the_factory_becomes_one_call():
    assert_rewrites(
        """
        import dagfactory

        factory = dagfactory.DagFactory(CONFIG)
        factory.clean_dags(globals())
        factory.generate_dags(globals())
        """,
        """
        import dagfactory

        dagfactory.load_yaml_dags(globals_dict=globals(), config_filepath=CONFIG)
        """,
        only="dag-factory-loader",
    )
