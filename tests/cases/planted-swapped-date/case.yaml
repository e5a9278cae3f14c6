from: 2
symptom: The draft names the partition after the end of the interval, not its start.
person: [extract]
plant:
  layer: qa
  edits:
  - file: basket_sizes.py
    old: '{{ ds }}'
    new: '{{ data_interval_end | ds }}'
runs:
- dag: basket_sizes
  scheduled: '2024-03-05T04:00:00+00:00'
right:
  basket_sizes scheduled, fires 2024-03-05T04:00:
    extract: basket_sizes/2024-03-04
    load: loaded
