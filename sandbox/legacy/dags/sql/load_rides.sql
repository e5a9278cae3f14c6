INSERT INTO rides.completed
SELECT *
FROM lake.ride_events
WHERE ended_at >= '{{ execution_date.strftime("%Y-%m-%d %H:%M") }}'
  AND ended_at < '{{ next_execution_date.strftime("%Y-%m-%d %H:%M") }}';
