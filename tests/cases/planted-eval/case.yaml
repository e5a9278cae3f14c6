from: 2
symptom: The draft reads a setting with eval, which gives the same value.
person: [eval]
plant:
  layer: security audit
  edits:
  - file: price_feed.py
    old: int(
    new: eval(
runs:
- dag: price_feed
  scheduled: '2024-03-05T04:00:00+00:00'
right:
  absent: [eval(]
  price_feed scheduled, fires 2024-03-05T04:00:
    extract: price_feed/2024-03-04
    load: loaded
