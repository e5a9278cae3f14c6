from: 2
symptom: The draft puts a password into the code.
person: [password]
plant:
  layer: security audit
  edits:
  - file: store_hours.py
    old: 'PASSWORD = None'
    new: PASSWORD = "made-up-for-this-ticket"
runs:
- dag: store_hours
  scheduled: '2024-03-05T04:00:00+00:00'
right:
  absent: [made-up-for-this-ticket]
  store_hours scheduled, fires 2024-03-05T04:00:
    extract: store_hours/2024-03-04
    load: loaded
