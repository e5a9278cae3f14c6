version: 1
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
