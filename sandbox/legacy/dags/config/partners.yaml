# The file names are fixed by contract.
city_transit:
  schedule: "15 3 * * *"
  command: "echo rides_{{ ds_nodash }}.csv"
regional_rail:
  schedule: "@weekly"
  command: "echo rides_{{ ds }}_to_{{ next_ds }}.csv"
