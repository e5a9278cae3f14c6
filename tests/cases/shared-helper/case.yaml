from: 2
symptom: A routine pair of DAGs. They take their task from one helper module.
runs:
- dag: north_sales
  scheduled: '2024-03-01T03:00:00+00:00'
right:
  dags: [north_sales, south_sales]
  north_sales scheduled, fires 2024-03-01T03:00:
    export: north 2024-02-29 to 2024-03-01
