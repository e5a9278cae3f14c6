import pytest

from harness.qa.compare.comparison import Place
from harness.qa.noise import without_noise
from harness.records.evidence import Area
from tests.support.checking import Checked
from tests.support.workspaces import write_tree

pytestmark = pytest.mark.slow

PLACE = Place(Area.EXECUTION, "dag", "task", "manual run")
LISTS_A_SET = """
from datetime import datetime
from airflow import DAG
from airflow.operators.{module} import PythonOperator

dag = DAG("d", start_date=datetime(2024, 1, 1), {schedule}=None)
PythonOperator(task_id="a", python_callable=lambda: list(set("abcdefgh")), dag=dag)
"""


@pytest.mark.parametrize(
    ("legacy", "again", "target", "verdict"),
    [
        ("id-1a day=05", "id-2b day=05", "id-3c day=05", "not exercised"),
        ("id-1a day=05", "id-2b day=05", "id-3c day=06", "differs"),
        ("a 1 b 2 c", "a 3 b 4 c", "a 5 x 6 c", "differs"),
        ({"at": 1.5, "rows": 3}, {"at": 2.5, "rows": 3}, {"at": 3.5, "rows": 4}, "differs"),
        (["a", "b", "c"], ["b", "a", "c"], ["c", "a", "b"], "not exercised"),
        (["a", "b"], ["a", "b"], ["b", "a"], "differs"),
    ],
)
def test_only_what_varies_is_excused(legacy, again, target, verdict):
    (found,) = without_noise(
        [PLACE.compare("value", legacy, target)], [PLACE.compare("value", legacy, again)]
    )
    assert found.verdict == verdict


def test_two_pythons_that_order_a_set_differently_raise_no_alarm(tmp_path):
    old = LISTS_A_SET.format(module="python_operator", schedule="schedule_interval")
    new = LISTS_A_SET.format(module="python", schedule="schedule")
    write_tree(tmp_path, {"legacy/set/dags/d.py": old, "migrated/set/dags/d.py": new})
    checked = Checked(tmp_path, "--from", "1.10")
    assert checked.lines("set") == []
    assert checked.says("set", "varies between runs", verdict="not exercised")
