# The workspace of the sample estate. `dag-harness init PROJECT` writes one like it for your own project.
version: 1
project: sandbox/legacy
skill: airflow-2-to-3
engine: rules
batch_size: 5
legacy:
  airflow: 2.10.5
target:
  airflow: 3.3.2
layout:
  dags:
  - dags
  variables:
  - variables.json
