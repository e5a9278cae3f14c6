from: 2
symptom: The draft loses a dependency.
person: [load]
plant:
  layer: qa
  edits:
  - file: returns_ledger.py
    old: extract >> load
    new: extract, load
runs:
- dag: returns_ledger
  scheduled: '2024-03-05T04:00:00+00:00'
right:
  upstream:
    extract: []
    load: [extract]
  returns_ledger scheduled, fires 2024-03-05T04:00:
    extract: returns_ledger/2024-03-04
    load: loaded
