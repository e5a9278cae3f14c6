DELETE FROM raw.{{ params.table }} WHERE created_on < '{{ macros.ds_add(ds, -params.days) }}';
