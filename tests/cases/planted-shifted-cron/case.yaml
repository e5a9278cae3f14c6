from: 2
symptom: The draft moves the schedule by an hour.
person: [schedule]
plant:
  layer: qa
  edits:
  - file: till_totals.py
    old: 0 4 * * *
    new: 0 5 * * *
runs:
- dag: till_totals
  scheduled: '2024-03-05T04:00:00+00:00'
right:
  first_run: fires 2024-01-02T04:00:00+00:00 logical 2024-01-01T04:00:00+00:00
  till_totals scheduled, fires 2024-03-05T04:00:
    extract: till_totals/2024-03-04
    load: loaded
