from: 2
symptom: One audit never answers, so the join must give up in time.
person: [licences, missing]
plant:
  layer: join
  hung_audit: licences
runs:
- dag: shelf_counts
  scheduled: '2024-03-05T04:00:00+00:00'
right:
  shelf_counts scheduled, fires 2024-03-05T04:00:
    extract: shelf_counts/2024-03-04
    load: loaded
