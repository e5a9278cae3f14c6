SELECT COUNT(*) FROM {{ params.table }} WHERE ride_date = '{{ ds }}';
