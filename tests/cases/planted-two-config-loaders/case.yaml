from: 2
symptom: The drafts of two DAGs load their settings in two different ways. Each alone is right.
person: [config loading, yaml.safe_load, tomllib.loads]
plant:
  layer: ledger audit
  edits:
  - file: east_stock.py
    old: 'SETTINGS = {"region": "east"}'
    new: |-
      import yaml

      SETTINGS = yaml.safe_load("region: east")
  - file: west_stock.py
    old: 'SETTINGS = {"region": "west"}'
    new: |-
      import tomllib

      SETTINGS = tomllib.loads("region = 'west'")
runs:
- dag: west_stock
  scheduled: '2024-03-05T04:00:00+00:00'
right:
  west_stock scheduled, fires 2024-03-05T04:00:
    extract: west_stock/2024-03-04
  dags: [east_stock, west_stock]
  absent: [tomllib]
