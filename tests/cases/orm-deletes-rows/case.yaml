from: 2
symptom: A task deletes rows of the metadata database, which a worker of Airflow 3 cannot reach.
risk: high
person: [xcom_cleanup.py]
