from airflow.operators.bash import BashOperator


def export(region):
    return BashOperator(task_id="export", bash_command="echo " + region + " {{ ds }} to {{ next_ds }}")
