# How each value of the legacy context is written on Airflow 3.
# In a formula `$key` is that key, itself rewritten if need be, and `@key` is the key as Airflow 3 has it.
# A formula serves Jinja and Python alike, unless it is given for each. `plain_jinja` may give a plain datetime,
# and is preferred where no pendulum method follows. A `proposal` stands where there is no faithful formula.
version: 1
rules:
  - id: reserved-parameters
    order: 385
    title: A parameter whose name the context has taken
    reason: >-
      Airflow fills any parameter that is named like a context key, even over its default, and refuses a positional
      value for it. The context has keys now that it did not have before.
    risky: true
    proved_by: [execution]
    symptoms: [therefore reserved]
  - id: printed-dates
    order: 390
    title: A printed date keeps its form
    reason: >-
      Airflow before 2.8.1 came with a pendulum that printed `2024-03-05T00:00:00+00:00`.
      The current one prints a space instead of the `T`.
    risky: true
    proved_by: [templates]
  - id: asset-events
    order: 395
    title: An event names its `asset`
    reason: The events in the context no longer have a `dataset`, and are no longer looked up by a string.
    risky: true
    proved_by: [execution]
  - id: context-in-templates
    order: 400
    title: Template variables that Airflow 3 removed or may lack
    reason: >-
      Airflow 3 removed `execution_date` and the variables derived from it, and a run that is triggered by hand
      or by an asset may have no logical date. A template that reads a missing variable fails.
    risky: true
    proved_by: [templates]
    symptoms: [UndefinedError]
  - id: context-parameters
    order: 410
    title: Parameters that Airflow 3 no longer fills
    reason: >-
      A callable gets context values by its parameters' names. Where Airflow 3 has no such value, the task fails,
      or quietly runs with the parameter's default.
    risky: true
    proved_by: [execution]
    symptoms: ["missing \\d+ required"]
  - id: context-in-python
    order: 420
    title: Context keys and attributes that Airflow 3 removed or may lack
    reason: >-
      The context has lost its `execution_date` keys, and has no dates at all on a run with no logical date.
      `ti`, `dag_run` and `dag` are no longer database objects, and have fewer attributes.
    risky: true
    proved_by: [execution]
    symptoms: [KeyError, "object has no attribute"]
  - id: indirect-context-reads
    order: 430
    title: A removed context value that is read by its name
    reason: A test with `in`, `getattr` or a computed key would quietly take the other branch.
  - id: template-macros
    order: 680
    title: Macros that the templates need
    reason: The templates read something that Airflow 3 no longer puts in the context.
    proved_by: [templates]
    symptoms: ["'conf' is undefined"]
tables:
  tidying: [template-macros]
  context:
    removed:
      execution_date: $logical_date
      next_execution_date:
        jinja: "@data_interval_end if @dag_run.run_type in ('scheduled', 'backfill') else @logical_date"
        python: next_logical_date(@dag_run)
      next_ds: $next_execution_date | ds
      next_ds_nodash: $next_execution_date | ds_nodash
      prev_execution_date: previous_logical_date(@dag, @dag_run)
      prev_ds: $prev_execution_date | ds
      prev_ds_nodash: $prev_execution_date | ds_nodash
      prev_execution_date_success: last_successful_date(@ti)
      yesterday_ds:
        jinja: macros.ds_add($ds, -1)
        python: $logical_date.subtract(days=1) | ds
      yesterday_ds_nodash:
        jinja: $yesterday_ds.replace('-', '')
        python: $logical_date.subtract(days=1) | ds_nodash
      tomorrow_ds:
        jinja: macros.ds_add($ds, 1)
        python: $logical_date.add(days=1) | ds
      tomorrow_ds_nodash:
        jinja: $tomorrow_ds.replace('-', '')
        python: $logical_date.add(days=1) | ds_nodash
      triggering_dataset_events: events_by_uri(@triggering_asset_events)
      conf: {python: <airflow.sdk.conf>}
      test_mode:
        message: Airflow 3 does not tell a task that it runs under `airflow tasks test`.
        proposal: Guard the test path with a param or an environment variable.
      expanded_ti_count:
        message: Airflow 3 has no `expanded_ti_count` in the context.
        proposal: Use `ti.get_ti_count(dag_id=ti.dag_id, task_ids=[ti.task_id], run_ids=[ti.run_id])`.
      ti.execution_date: $logical_date
      ti.dag_run: "@dag_run"
      ti.get_dagrun(): "@dag_run"
      ti.pool: "@ti.task.pool"
      ti.pool_slots: "@ti.task.pool_slots"
      ti.executor: "@ti.task.executor"
      ti.executor_config: "@ti.task.executor_config"
      ti.run_as_user: "@ti.task.run_as_user"
      ti.task_display_name: "@ti.task.task_display_name"
      ti.operator: "@ti.task.task_type"
      ti.operator_name: "@ti.task.operator_name"
      ti.log: "@ti.task.log"
      ti.current_state(): "@ti.state"
      ti.prev_attempted_tries: "@ti.try_number - 1"
      ti.next_try_number: "@ti.try_number + 1"
      ti.is_eligible_to_retry(): "@ti.try_number <= @ti.max_tries"
      ti.duration: "(@ti.end_date - @ti.start_date).total_seconds() if @ti.end_date else None"
      ti.previous_start_date_success: "@prev_start_date_success or None"
      ti.previous_execution_date_success: last_successful_date(@ti)
      dag_run.execution_date: $dag_run.logical_date
      dag_run.external_trigger: "@dag_run.run_type in ('manual', 'operator_triggered')"
      dag_run.is_backfill: "@dag_run.run_type == 'backfill'"
      dag_run.get_state(): "@dag_run.state"
      dag_run.get_previous_dagrun(): "@ti.get_previous_dagrun()"
      dag_run.get_previous_dagrun(x): "@ti.get_previous_dagrun(@x)"
      dag_run.dag: "@dag"
      dag_run.get_dag(): "@dag"
      dag.concurrency: "@dag.max_active_tasks"
      dag.fail_stop: "@dag.fail_fast"
      dag.full_filepath: "@dag.fileloc"
      dag.filepath: "@dag.relative_fileloc"
      dag.safe_dag_id: "@dag.dag_id.replace('.', '__dot__')"
      dag.get_run_data_interval(x): data_interval_of(@x)
      dag.following_schedule(x): schedule_after(@dag, @x)
      dag.previous_schedule(x): schedule_before(@dag, @x)
      connection.get_password(): "@connection.password"
      connection.get_extra(): "@connection.extra"
    before_3_3:
      ti.queue: "@ti.task.queue"
    # For `@once`, and for a timetable that the formulas above do not fit.
    uneven:
      next_execution_date: &no_neighbour
        message: Airflow 3 does not tell a task the date of the run before or after it on this timetable.
        proposal: Use `data_interval_start` or `data_interval_end`, or compute the date from `logical_date`.
      prev_execution_date: *no_neighbour
      dag.following_schedule(x): *no_neighbour
      dag.previous_schedule(x): *no_neighbour
    # For a DAG that can be on a time schedule.
    scheduled:
      run_id: &legacy_run_id
        jinja: "'scheduled__' ~ @ts if @dag_run.run_type == 'scheduled' else @run_id"
        python: "'scheduled__' + @ts if @dag_run.run_type == 'scheduled' else @run_id"
      dag_run.run_id:
        jinja: "'scheduled__' ~ @ts if @dag_run.run_type == 'scheduled' else @dag_run.run_id"
        python: "'scheduled__' + @dag_run.logical_date.isoformat() if @dag_run.run_type == 'scheduled' else @dag_run.run_id"
      ti.run_id: *legacy_run_id
    # For a DAG that can be without one, so that a run may have no logical date.
    dateless:
      logical_date:
        plain_jinja: "@dag_run.logical_date or @dag_run.run_after"
        jinja: logical_date_of(@dag_run)
        python: logical_date_of(@dag_run)
      dag_run.logical_date: "@dag_run.logical_date or @dag_run.run_after"
      ds: $logical_date | ds
      ds_nodash: $logical_date | ds_nodash
      ts: $logical_date | ts
      ts_nodash: $logical_date | ts_nodash
      ts_nodash_with_tz: $logical_date | ts_nodash_with_tz
      task_instance_key_str: "'__'.join([@ti.dag_id, @ti.task_id, $ds_nodash])"
      data_interval_start:
        plain_jinja: "@dag_run.data_interval_start or @dag_run.run_after"
        jinja: data_interval_of(@dag_run).start
        python: data_interval_of(@dag_run).start
      data_interval_end:
        plain_jinja: "@dag_run.data_interval_end or @dag_run.run_after"
        jinja: data_interval_of(@dag_run).end
        python: data_interval_of(@dag_run).end
      dag_run.data_interval_start: "@dag_run.data_interval_start or @dag_run.run_after"
      dag_run.data_interval_end: "@dag_run.data_interval_end or @dag_run.run_after"
      next_execution_date:
        plain_jinja: "@dag_run.data_interval_end if @dag_run.run_type in ('scheduled', 'backfill') else $logical_date"
        jinja: next_logical_date(@dag_run)
        python: next_logical_date(@dag_run)
    # For a DAG that is only ever triggered. All dates of such a run were one instant.
    unscheduled:
      next_execution_date: $logical_date
      prev_execution_date: $logical_date
      data_interval_start: $logical_date
      data_interval_end: $logical_date
      dag_run.data_interval_start: $dag_run.logical_date
      dag_run.data_interval_end: $dag_run.logical_date
      prev_data_interval_start_success: &no_previous_run
        message: On Airflow 3 a run with no logical date has no previous run, so this has no value there.
        proposal: Keep the mark of the last success in a Variable that the DAG's last task sets.
      prev_data_interval_end_success: *no_previous_run
      prev_execution_date_success: *no_previous_run
      prev_start_date_success: *no_previous_run
      prev_end_date_success: *no_previous_run
      dag_run.get_previous_dagrun(): *no_previous_run
      dag_run.get_previous_dagrun(x): *no_previous_run
    # For a DAG on a time schedule that another DAG also triggers, with a date.
    triggered_with_date:
      data_interval_start: &clock_interval
        message: Another DAG triggers this one for a date. On Airflow 3 the interval of that run follows the clock instead.
        proposal: If `dag_run.run_type` is `operator_triggered`, derive the interval from `logical_date`.
      data_interval_end: *clock_interval
      dag_run.data_interval_start: *clock_interval
      dag_run.data_interval_end: *clock_interval
    asset_triggered:
      data_interval_start: &no_interval
        message: A run that assets triggered had the span of its sources' intervals. On Airflow 3 it has no interval.
        proposal: Take the interval from `source_dag_run` of the events in `triggering_asset_events`.
      data_interval_end: *no_interval
      dag_run.data_interval_start: *no_interval
      dag_run.data_interval_end: *no_interval
      prev_data_interval_start_success: *no_previous_run
      prev_data_interval_end_success: *no_previous_run
      prev_execution_date_success: *no_previous_run
      prev_start_date_success: *no_previous_run
      prev_end_date_success: *no_previous_run
      dag_run.get_previous_dagrun(): *no_previous_run
      dag_run.get_previous_dagrun(x): *no_previous_run
    # Where the value is turned into text. These are enums now, which print their class's name.
    printed:
      dag_run.run_type: "@dag_run.run_type.value.replace('operator_triggered', 'manual')"
      dag_run.state: "@dag_run.state.value"
      # The callback of a DAG gets a task instance with no state.
      ti.state: "@ti.state and @ti.state.value"
  context_decisions:
    dateless: >-
      A run with no logical date uses the time at which it was triggered, which is what its logical date used to be.
    scheduled: >-
      `run_id` is rebuilt in its old form, so that what is named after it keeps its name. The real id of a scheduled
      run now holds the time at which it fires: use `run_id` itself wherever the run must be looked up.
  filters_in_python:
    ds: .to_date_string()
    ds_nodash: .strftime('%Y%m%d')
    ts: .isoformat()
    ts_nodash: .strftime('%Y%m%dT%H%M%S')
    ts_nodash_with_tz: .isoformat().replace('-', '').replace(':', '')
  new_context_keys: [partition_key, partition_date, task_reschedule_count, task_state_store, asset_state_store]
  keys_refused_by_position: []
  isolated_callable:
    - This callable runs in another interpreter, where Airflow 3 may not provide `{key}`.
    - Pass `{key}` to it as a templated argument.
  # Whoever reads one of these from `**kwargs` expects the context.
  telling_keys: [ti, task_instance, dag_run, ds, ds_nodash, execution_date, next_execution_date, prev_execution_date,
    next_ds, prev_ds, yesterday_ds, tomorrow_ds, logical_date, data_interval_start, data_interval_end, templates_dict]
  # These are taken for the context's only where it is certain.
  common_words: [conf, run_id, test_mode, ts]
  methods_that_give_dates: [add, subtract, in_tz, in_timezone, astimezone, start_of, end_of, replace, set, at]
  pendulum_methods: [add, subtract, in_tz, in_timezone, start_of, end_of, format, diff, diff_for_humans, set, at, "on",
    next, previous, first_of, last_of, naive, int_timestamp, float_timestamp, day_of_week, day_of_year, week_of_year,
    week_of_month, days_in_month, quarter, timezone, timezone_name, to_date_string, to_datetime_string, to_time_string,
    to_iso8601_string, to_rfc3339_string, to_atom_string, to_w3c_string, to_formatted_date_string, is_past, is_future]
  # The public names of 1.10.15 and 2.10.5 that 3.3.2 lacks, and that no formula above replaces.
  removed_attributes:
    connection:
      - names: [debug_info, log_info, parse_from_uri, set_extra, set_password, is_encrypted, is_extra_encrypted]
        proposal: Read or set the connection's fields directly. It is no longer a row of the database.
    ti:
      - names: [previous_ti, previous_ti_success, get_previous_execution_date, get_previous_start_date]
        proposal: "Use `ti.get_previous_ti()` or `ti.get_previous_dagrun()`."
      - names: [set_state, error, handle_failure]
        proposal: "Raise `AirflowSkipException` or `AirflowFailException` for this task. For another task, use the REST API."
      - names: [key]
        proposal: "Use `(ti.dag_id, ti.task_id, ti.run_id, ti.try_number, ti.map_index)`."
      - names: [log_filepath, job_id, pid, unixname, external_executor_id]
        proposal: "Use `ti.log_url`, `ti.id` or `ti.hostname`."
      - names: [priority_weight]
        proposal: "`ti.task.priority_weight` is the task's own weight, without that of the tasks around it."
      - names: [are_dependencies_met, are_dependents_done, check_and_change_state_before_execution,
          clear_db_references, clear_next_method_args, clear_xcom_data, command, command_as_list, current_state,
          custom_operator_name, dag_model, defer_task, dry_run, email_alert, emit_state_change_metric, ensure_dag,
          fetch_handle_failure_context, filter_for_tis, generate_command, get_dagrun, get_email_subject_content,
          get_failed_dep_statuses, get_num_running_task_instances, get_rendered_k8s_spec,
          get_rendered_template_fields, get_task_instance, get_truncated_error_traceback, init_on_load,
          init_run_context, insert_mapping, is_eligible_to_retry, is_premature, is_trigger_log_context, logger,
          next_kwargs, next_method, next_retry_datetime, note, overwrite_params_with_dag_run_conf, pool_full,
          queued_by_job, queued_by_job_id, queued_dttm, raw, ready_for_retry, refresh_from_db, refresh_from_task,
          render_k8s_pod_yaml, rendered_task_instance_fields, run, save_to_db, schedule_downstream_tasks,
          set_duration, task_instance_note, test_mode, ti_selector_condition, trigger, trigger_id, trigger_timeout,
          triggerer_job, updated_at]
        proposal: "A task has no access to the database on Airflow 3. Use the REST API, through `apache-airflow-client`."
    dag_run:
      - names: [get_task_instance, get_task_instances, task_instances]
        proposal: "`ti.get_task_states()` gives the states of the run's tasks. Anything more takes the REST API."
      - names: [get_previous_dagrun, get_previous_scheduled_dagrun]
        proposal: "Use `ti.get_previous_dagrun()`."
      - names: [consumed_dataset_events]
        proposal: "Use `dag_run.consumed_asset_events`, whose events name their `asset`."
      - names: [id]
        proposal: "Use `dag_run.run_id`."
      - names: [active_runs_of_dags, creating_job, creating_job_id, dag_hash, dag_model, dag_run_note,
          fetch_task_instance, fetch_task_instances, find, find_duplicate, generate_run_id, get_dag, get_latest_runs,
          get_log_filename_template, get_log_template, get_run, get_state, id_for_date, last_scheduling_decision, log,
          log_template_id, logger, next_dagruns_to_examine, notify_dagrun_state_changed, queued_at, refresh_from_db,
          schedule_tis, serialized_dag, set_state, stats_tags, task_instance_scheduling_decisions, update_state,
          updated_at, validate_run_id, verify_integrity]
        proposal: "A task has no access to the database on Airflow 3. Use the REST API, through `apache-airflow-client`."
    dag:
      - names: [schedule_interval, normalized_schedule_interval]
        proposal: "Use `dag.timetable.expression` for a cron schedule, or `dag.timetable.delta`."
      - names: [get_active_runs, get_num_active_runs, has_dag_runs, get_last_dagrun, get_dagrun,
          latest_execution_date, get_latest_execution_date]
        proposal: "Use `ti.get_dr_count()`, `ti.get_dagrun_state()` or `ti.get_previous_dagrun()`."
      - names: [is_paused, get_is_paused]
        proposal: "Use `ti.get_dag(dag_id).is_paused`."
      - names: [is_subdag, parent_dag, subdags]
        proposal: "SubDAGs are gone. Use a TaskGroup."
      - names: [date_range, get_run_dates, next_dagrun_info, following_schedule, previous_schedule,
          iter_dagrun_infos_between, normalize_schedule, get_run_data_interval]
        proposal: "Compute the dates with `croniter`, from `dag.timetable.expression`."
      - names: [log, logger]
        proposal: "Use `logging.getLogger(__name__)`."
      - names: [default_view, orientation]
        proposal: "Remove it: the user interface no longer has this setting."
      - names: [allow_future_exec_dates, bulk_sync_to_db, bulk_write_to_db, clear, clear_dags, concurrency_reached,
          create_dagrun, deactivate_stale_dags, deactivate_unknown_dags, description_unicode, execute_callback,
          fetch_callback, fetch_dagrun, get_concurrency_reached, get_dagruns_between, get_dagtags, get_default_view,
          get_doc_md, get_is_active, get_next_data_interval, get_num_task_instances, get_task_instances,
          get_task_instances_before, get_tree_view, handle_callback, infer_automated_data_interval,
          is_fixed_time_schedule, iter_invalid_owner_links, next_dagrun_after_date, pickle, pickle_id, pickle_info,
          run, set_dag_runs_state, set_task_group_state, set_task_instance_state, sub_dag, sync_to_db, task_count,
          test_cycle, tree_view, validate_executor_field, validate_schedule_and_params]
        proposal: "A task has no access to the database on Airflow 3. Use the REST API, through `apache-airflow-client`."
    task:
      - names: [add_only_new, clear, deps, expand_mapped_task, expand_start_from_trigger, extra_links,
          get_extra_links, get_inlet_defs, get_mapped_ti_count, get_outlet_defs, get_parse_time_mapped_ti_count,
          get_task_instances, global_operator_extra_link_dict, lineage_data, logger, operator_extra_link_dict,
          priority_weight_total, run, schedule_interval, set_xcomargs_dependencies, subdag, supports_lineage]
        proposal: "A task has no access to the database on Airflow 3. Use the REST API, through `apache-airflow-client`."
