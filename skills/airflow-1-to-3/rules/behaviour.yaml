version: 1
rules:
  - id: undefined-in-templates
    order: 440
    title: A missing value in a template rendered as nothing
    reason: Since Airflow 2.0 a template that reads a missing value fails, such as a key that the run's `conf` lacks.
    risky: true
    proved_by: [templates]
allowances:
  renamed_arguments:
    # Every task of 1.10 took it from `default_args`, and one that is in a DAG never used it.
    "*": {schedule_interval: null}
tables:
  context:
    removed:
      END_DATE: $ds
      end_date: $ds
      latest_date: $ds
      tables: "@params.get('tables')"
  common_words: [end_date, latest_date, tables]
  new_context_keys: [conn, inlet_events, outlet_events, map_index_template]
  # Airflow 1.10 let `op_args` fill a parameter of any name.
  keys_refused_by_position: [ds, ds_nodash, ts, ts_nodash, dag, task, params, run_id, var, macros, logical_date]
