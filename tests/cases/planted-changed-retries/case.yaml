from: 2
symptom: The draft changes a retry count.
person: [retries]
plant:
  layer: qa
  edits:
  - file: courier_rates.py
    old: retries=2
    new: retries=0
runs:
- dag: courier_rates
  scheduled: '2024-03-05T04:00:00+00:00'
right:
  arguments:
    load:
      retries: 2
  courier_rates scheduled, fires 2024-03-05T04:00:
    extract: courier_rates/2024-03-04
    load: loaded
