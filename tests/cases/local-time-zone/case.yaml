from: 2
symptom: A routine DAG. Its schedule is in local time, so one interval has 23 hours.
runs:
- dag: berlin_opening
  scheduled: '2024-03-31T04:00:00+00:00'
right:
  first_run: fires 2024-01-02T05:00:00+00:00 logical 2024-01-01T05:00:00+00:00
  berlin_opening scheduled, fires 2024-03-31T04:00:
    hours: 23
