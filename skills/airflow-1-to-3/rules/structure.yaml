version: 1
rules:
  - id: plugin-imports
    order: 10
    title: Operators and hooks that a plugin registered
    reason: Since Airflow 2.0 a plugin's classes are imported from its own module, not from `airflow.operators`.
    proved_by: [import, definition]
  - id: ignored-arguments
    order: 15
    title: Arguments that Airflow 1.10 ignored
    reason: Airflow 1.10 only warned of an argument that an operator does not know. Now it is an error.
    proved_by: [definition]

tables:
  # What BaseOperator took, but for `schedule_interval`, which had no effect.
  arguments_of_every_task: >-
    task_id owner email email_on_retry email_on_failure retries retry_delay retry_exponential_backoff max_retry_delay
    start_date end_date depends_on_past wait_for_downstream dag params default_args priority_weight weight_rule queue
    pool pool_slots sla execution_timeout on_failure_callback on_success_callback on_retry_callback trigger_rule
    resources run_as_user task_concurrency executor_config do_xcom_push inlets outlets
  arguments_of_every_sensor: poke_interval timeout soft_fail mode

  arguments:
    # These pushed their output only when asked to. Now they always do, unless told not to.
    - classes: [BashOperator, DockerOperator, DockerSwarmOperator, HttpOperator, "CloudDatastore*EntitiesOperator"]
      renamed: {xcom_push: do_xcom_push}
      defaults: {do_xcom_push: false}
    - classes: [SSHOperator]
      defaults: {do_xcom_push: false}
    - classes: [KubernetesPodOperator, GKEStartPodOperator]
      renamed: {xcom_push: do_xcom_push}
    - classes: [AthenaSensor]
      renamed: {max_retires: max_retries}
