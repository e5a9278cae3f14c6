version: 1
rules:
  - id: dag-arguments
    order: 200
    title: A DAG takes its schedule as `schedule=`
    reason: Airflow 3 removed `schedule_interval` and `timetable`, and takes only the DAG's id by position.
    proved_by: [import, schedule]
    symptoms: ["unexpected keyword argument '(schedule_interval|timetable)'"]
  - id: default-schedule
    order: 210
    title: An unset schedule meant once a day
    reason: A DAG that names no schedule used to run daily. On Airflow 3 it never runs.
    risky: true
    proved_by: [schedule]
    symptoms: ["^schedule:"]
  - id: catchup
    order: 220
    title: An unset `catchup` meant True
    reason: Airflow 3 defaults to `catchup=False`, and would skip the periods that were missed.
    risky: true
    proved_by: [schedule]
    symptoms: [catchup]
  - id: data-intervals
    order: 230
    title: Cron and timedelta schedules keep their data intervals
    reason: >-
      On Airflow 3 a plain cron string or timedelta gives runs with an empty interval,
      and with a `ds` that is one period later.
    risky: true
    proved_by: [schedule]
    symptoms: ["^schedule:"]
  - id: support-functions
    order: 690
    title: Small functions that other changes call
    reason: Airflow 3 has no expression for what they compute.
    proved_by: [import]
tables:
  tidying: [support-functions]
  # The order of DAG's parameters, by the release from which it holds.
  dag_positions:
    "1.10": [dag_id, description, schedule_interval, start_date, end_date]
    "2.2": [dag_id, description, schedule_interval, timetable, start_date, end_date]
    "2.4": [dag_id, description, schedule, schedule_interval, timetable, start_date, end_date]
  homes_before_3_2:
    airflow.sdk.CronDataIntervalTimetable: airflow.timetables.interval.CronDataIntervalTimetable
    airflow.sdk.DeltaDataIntervalTimetable: airflow.timetables.interval.DeltaDataIntervalTimetable
    airflow.sdk.conf: airflow.configuration.conf
