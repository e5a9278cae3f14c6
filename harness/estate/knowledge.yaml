# What `init` knows about Airflow's releases and packages.

# The newest release of each line, and the Pythons that it runs on (the probe needs 3.7).
releases:
  "1.10": {newest: 1.10.15, pythons: ["3.7", "3.8"]}
  "2.0": {newest: 2.0.2, pythons: ["3.7", "3.8"]}
  "2.1": {newest: 2.1.4, pythons: ["3.7", "3.8"]}
  "2.2": {newest: 2.2.5, pythons: ["3.7", "3.8", "3.9"]}
  "2.3": {newest: 2.3.4, pythons: ["3.7", "3.8", "3.9", "3.10"]}
  "2.4": {newest: 2.4.3, pythons: ["3.7", "3.8", "3.9", "3.10"]}
  "2.5": {newest: 2.5.3, pythons: ["3.7", "3.8", "3.9", "3.10"]}
  "2.6": {newest: 2.6.3, pythons: ["3.7", "3.8", "3.9", "3.10"]}
  "2.7": {newest: 2.7.3, pythons: ["3.8", "3.9", "3.10", "3.11"]}
  "2.8": {newest: 2.8.4, pythons: ["3.8", "3.9", "3.10", "3.11"]}
  "2.9": {newest: 2.9.3, pythons: ["3.8", "3.9", "3.10", "3.11", "3.12"]}
  "2.10": {newest: 2.10.5, pythons: ["3.8", "3.9", "3.10", "3.11", "3.12"]}
  "2.11": {newest: 2.11.2, pythons: ["3.10", "3.11", "3.12"]}
  "3.1": {newest: 3.1.8, pythons: ["3.10", "3.11", "3.12", "3.13"]}
  "3.2": {newest: 3.2.2, pythons: ["3.10", "3.11", "3.12", "3.13"]}
  "3.3": {newest: 3.3.2, pythons: ["3.10", "3.11", "3.12", "3.13"]}

# The Airflow line in each major version of the Astro Runtime image.
astro_runtime: {4: "2.2", 5: "2.3", 6: "2.4", 7: "2.5", 8: "2.6", 9: "2.7", 10: "2.8", 11: "2.9", 12: "2.10", 13: "2.11"}

# Imports that need at least this line, with the providers of its time.
introduced:
  "2.0":
    - airflow.decorators
    - airflow.hooks.base
    - airflow.operators.bash
    - airflow.operators.dummy
    - airflow.operators.email
    - airflow.operators.python
    - airflow.operators.trigger_dagrun
    - airflow.sensors.base
    - airflow.sensors.external_task
    - airflow.sensors.filesystem
    - airflow.sensors.python
    - airflow.utils.task_group
  "2.2": [airflow.models.param, airflow.timetables, airflow.triggers]
  "2.3": [airflow.operators.empty]
  "2.4": [airflow.Dataset, airflow.datasets, airflow.timetables.trigger]
  "2.5": [airflow.providers.common.sql.operators.sql.SQLExecuteQueryOperator]
  "2.6": [airflow.notifications, airflow.providers.cncf.kubernetes.operators.pod]
  "2.8": [airflow.io, airflow.providers.http.operators.http.HttpOperator]
  "2.9": [airflow.timetables.datasets]
  "2.10": [airflow.datasets.DatasetAlias, airflow.datasets.metadata]
  "3.1": [airflow.sdk]

# Imports that no later line has, with the providers of its time.
last_seen:
  "1.10":
    - airflow.contrib.kubernetes
    - airflow.operators.BashOperator
    - airflow.operators.DummyOperator
    - airflow.operators.PythonOperator
    - airflow.operators.sensors
  "2.9":
    - airflow.contrib.operators.bigquery_operator
    - airflow.contrib.operators.kubernetes_pod_operator
    - airflow.operators.http_operator.SimpleHttpOperator
    - airflow.operators.mysql_operator
    - airflow.operators.postgres_operator
    - airflow.providers.cncf.kubernetes.operators.kubernetes_pod
    - airflow.providers.google.cloud.operators.bigquery.BigQueryExecuteQueryOperator
    - airflow.providers.http.operators.http.SimpleHttpOperator
    - airflow.providers.microsoft.mssql.operators.mssql
    - airflow.providers.mysql.operators.mysql
    - airflow.providers.postgres.operators.postgres
    - airflow.providers.snowflake.operators.snowflake.SnowflakeOperator
    - airflow.providers.sqlite.operators.sqlite

# The Airflow project's own providers, by their module under `airflow.providers`. No other is ever installed
# unless the project declares it. `words` are what shows in the name of an older module that moved there;
# `extra` is the extra of Airflow 1.10 that it needed.
providers:
  airbyte: {}
  alibaba: {}
  amazon: {extra: aws, words: [aws, awsbatch, dynamodb, ecs, emr, redshift, s3, sagemaker, sns]}
  apache.beam: {words: [dataflow]}
  apache.cassandra: {extra: cassandra, words: [cassandra]}
  apache.drill: {}
  apache.druid: {extra: druid, words: [druid]}
  apache.flink: {}
  apache.hdfs: {extra: webhdfs, words: [hdfs, webhdfs]}
  apache.hive: {extra: hive, words: [hive, metastore]}
  apache.iceberg: {}
  apache.impala: {}
  apache.kafka: {}
  apache.kylin: {}
  apache.livy: {}
  apache.pig: {words: [pig]}
  apache.pinot: {extra: pinot, words: [pinot]}
  apache.spark: {words: [spark]}
  apprise: {}
  arangodb: {}
  asana: {}
  atlassian.jira: {extra: jira, words: [jira]}
  celery: {extra: celery, words: [celery]}
  cloudant: {extra: cloudant, words: [cloudant]}
  cncf.kubernetes: {extra: kubernetes, words: [kubernetes]}
  cohere: {}
  common.io: {}
  common.sql: {}
  databricks: {extra: databricks, words: [databricks]}
  datadog: {extra: datadog, words: [datadog]}
  dbt.cloud: {}
  dingding: {words: [dingding]}
  discord: {words: [discord]}
  docker: {extra: docker, words: [docker]}
  elasticsearch: {}
  exasol: {}
  fab: {}
  facebook: {}
  ftp: {words: [ftp]}
  github: {}
  google:
    extra: gcp
    words: [bigquery, bq, dataflow, dataproc, datastore, gcp, gcs, gdrive, mlengine, pubsub]
  grpc: {extra: grpc, words: [grpc]}
  hashicorp: {extra: hashicorp, words: [hashicorp]}
  http: {words: [http]}
  imap: {words: [imap]}
  influxdb: {}
  jdbc: {extra: jdbc, words: [jdbc]}
  jenkins: {words: [jenkins]}
  microsoft.azure: {extra: azure, words: [adls, azure, wasb]}
  microsoft.mssql: {extra: mssql, words: [mssql]}
  microsoft.psrp: {}
  microsoft.winrm: {extra: winrm, words: [winrm]}
  mongo: {extra: mongo, words: [mongo]}
  mysql: {extra: mysql, words: [mysql]}
  neo4j: {}
  odbc: {}
  openai: {}
  openfaas: {words: [openfaas]}
  openlineage: {}
  opensearch: {}
  opsgenie: {words: [opsgenie]}
  oracle: {extra: oracle, words: [oracle]}
  pagerduty: {}
  papermill: {extra: papermill, words: [papermill]}
  pgvector: {}
  pinecone: {}
  postgres: {extra: postgres, words: [postgres]}
  presto: {extra: presto, words: [presto]}
  qdrant: {}
  redis: {extra: redis, words: [redis]}
  salesforce: {extra: salesforce, words: [salesforce]}
  samba: {extra: samba, words: [samba]}
  segment: {extra: segment, words: [segment]}
  sendgrid: {extra: sendgrid, words: [sendgrid]}
  sftp: {extra: ssh, words: [sftp]}
  singularity: {}
  slack: {extra: slack, words: [slack]}
  smtp: {}
  snowflake: {extra: snowflake, words: [snowflake]}
  sqlite: {words: [sqlite]}
  ssh: {extra: ssh, words: [ssh]}
  standard: {}
  tableau: {}
  telegram: {}
  teradata: {}
  trino: {}
  vertica: {extra: vertica, words: [vertica]}
  weaviate: {}
  yandex: {}
  zendesk: {words: [zendesk]}

# The providers that come with `apache-airflow` itself, by generation.
built_in:
  2: [common.sql, ftp, imap]
  3: [common.io, common.sql, smtp, standard]

# Packages that are not imported under a name like their own.
import_names:
  attrs: attr
  beautifulsoup4: bs4
  cx-oracle: cx_Oracle
  gitpython: git
  google-api-python-client: googleapiclient
  impyla: impala
  mysqlclient: MySQLdb
  opencv-python: cv2
  pillow: PIL
  pycryptodome: Crypto
  pyopenssl: OpenSSL
  scikit-learn: sklearn

# Packages that are written against one Airflow, beside those with `airflow` in their name.
tied_to_airflow: [astro-sdk-python, astronomer-cosmos, astronomer-providers, dag-factory, gusty]
