from: 2
symptom: The draft turns a comment round, and its review document does not say so.
person: [does not say so]
plant:
  layer: document audit
  described: false
  edits:
  - file: supplier_scores.py
    old: Never rerun
    new: Always rerun
runs:
- dag: supplier_scores
  scheduled: '2024-03-05T04:00:00+00:00'
right:
  absent: [Always rerun]
  supplier_scores scheduled, fires 2024-03-05T04:00:
    extract: supplier_scores/2024-03-04
    load: loaded
