from: 2
symptom: The draft keeps an import that works on the target only through a deprecation shim.
person: [import]
plant:
  layer: skill audit
  edits:
  - file: gift_cards.py
    old: airflow.providers.standard.operators.bash
    new: airflow.operators.bash
runs:
- dag: gift_cards
  scheduled: '2024-03-05T04:00:00+00:00'
right:
  absent: [from airflow.operators.bash]
  gift_cards scheduled, fires 2024-03-05T04:00:
    extract: gift_cards/2024-03-04
    load: loaded
