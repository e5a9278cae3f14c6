from: 2
symptom: The draft forgets catchup. QA sees it, and the Manager has a fixer for it.
plant:
  layer: triage
  forget: catchup
runs:
- dag: loyalty_points
  scheduled: '2024-03-05T04:00:00+00:00'
right:
  first_run: fires 2024-01-02T04:00:00+00:00 logical 2024-01-01T04:00:00+00:00
  loyalty_points scheduled, fires 2024-03-05T04:00:
    extract: loyalty_points/2024-03-04
    load: loaded
