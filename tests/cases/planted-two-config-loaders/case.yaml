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
right:
  dags: [east_stock, west_stock]
  absent: [tomllib]
