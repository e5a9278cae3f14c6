from: 2
symptom: A routine DAG. TaskFlow tasks are mapped over a list and summed.
runs:
- dag: parcel_weights
  manual: '2024-03-05T10:30:00+00:00'
right:
  parcel_weights manual 2024-03-05T10:30:
    in_grams[0]: 2000
    in_grams[1]: 5000
    total: 7000
