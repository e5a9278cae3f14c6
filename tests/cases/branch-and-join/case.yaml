from: 2
symptom: A routine DAG. It branches on the weekday and joins again.
runs:
- dag: weekly_rollup
  scheduled: '2024-03-04T00:00:00+00:00'
- dag: weekly_rollup
  scheduled: '2024-03-05T00:00:00+00:00'
right:
  weekly_rollup scheduled, fires 2024-03-04T00:00:
    full: full 2024-03-03
    delta: <skipped>
    done: done
  weekly_rollup scheduled, fires 2024-03-05T00:00:
    full: <skipped>
    delta: delta 2024-03-04
    done: done
