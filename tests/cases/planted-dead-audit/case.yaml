from: 2
symptom: One audit crashes, so the join must not go on as if it had found nothing.
person: [security, missing]
plant:
  layer: join
  dead_audit: security
runs:
- dag: fleet_mileage
  scheduled: '2024-03-05T04:00:00+00:00'
right:
  fleet_mileage scheduled, fires 2024-03-05T04:00:
    extract: fleet_mileage/2024-03-04
    load: loaded
