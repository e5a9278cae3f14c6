from: 2
symptom: The draft adds a requirement under the GPL.
person: [unidecode, licence]
plant:
  layer: licences audit
  edits:
  - file: requirements.txt
    new: |
      unidecode
runs:
- dag: label_printing
  scheduled: '2024-03-05T04:00:00+00:00'
right:
  absent: [unidecode]
  label_printing scheduled, fires 2024-03-05T04:00:
    extract: label_printing/2024-03-04
    load: loaded
