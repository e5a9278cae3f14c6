import pytest

from harness.records.units import UnitKind
from tests.support.fixers import DAG, assert_rewrites, assert_unchanged, leftovers, migrate

BASH = "airflow.providers.standard.operators.bash"
EMPTY = "airflow.providers.standard.operators.empty"

SPELLINGS = {
    "a name": (
        "from airflow.operators.bash_operator import BashOperator  # why\nBashOperator()\n",
        f"from {BASH} import BashOperator  # why\nBashOperator()\n",
    ),
    "a renamed class": (
        "from airflow.operators.dummy import DummyOperator\nclass Start(DummyOperator): ...\n",
        f"from {EMPTY} import EmptyOperator\nclass Start(EmptyOperator): ...\n",
    ),
    "an alias": (
        "from airflow.operators.dummy import DummyOperator as Noop\nNoop()\n",
        f"from {EMPTY} import EmptyOperator as Noop\nNoop()\n",
    ),
    "a module": (
        "from airflow.contrib.operators import gcs_to_bq\ngcs_to_bq.GoogleCloudStorageToBigQueryOperator()\n",
        "from airflow.providers.google.cloud.transfers import gcs_to_bigquery\n"
        "gcs_to_bigquery.GCSToBigQueryOperator()\n",
    ),
    "a dotted module": (
        "import airflow.operators.bash_operator\nairflow.operators.bash_operator.BashOperator()\n",
        f"from {BASH} import BashOperator\nBashOperator()\n",
    ),
    "a module with an alias": (
        "import airflow.operators.bash_operator as b\nb.BashOperator()\n",
        f"from {BASH} import BashOperator\nBashOperator()\n",
    ),
    "a module beside the name itself": (
        "from airflow import models\nfrom airflow.models import Param\nParam, models.Param\n",
        "from airflow.sdk import Param\nParam, Param\n",
    ),
    "a star": (
        "from airflow.operators.dummy_operator import *\nDummyOperator()\n",
        f"from {EMPTY} import EmptyOperator\nEmptyOperator()\n",
    ),
    "a star from a module that only forwards": (
        "from airflow.operators.bash import *\nBashOperator()\n",
        f"from {BASH} import BashOperator\nBashOperator()\n",
    ),
    "inside a function": (
        "def f():\n    from airflow.hooks.base_hook import BaseHook\n    return BaseHook\n",
        "def f():\n    from airflow.sdk import BaseHook\n    return BaseHook\n",
    ),
    "inside a function that may run on its own": (
        "def f():\n    from airflow.utils.dates import days_ago\n    return days_ago(0)\n",
        'def f():\n    import pendulum\n    return pendulum.today("UTC").subtract(days=0)\n',
    ),
    "with a fallback": (
        "try:\n    from airflow.operators.empty import EmptyOperator\nexcept ImportError:\n"
        "    from airflow.operators.dummy import DummyOperator as EmptyOperator\n",
        f"from {EMPTY} import EmptyOperator\n",
    ),
    "names that part": (
        "from airflow import AirflowException, XComArg\nAirflowException, XComArg\n",
        "from airflow.exceptions import AirflowException\nfrom airflow.sdk import XComArg\n"
        "AirflowException, XComArg\n",
    ),
    "names that meet": (
        "from airflow.decorators import task\nfrom airflow.utils.task_group import TaskGroup\n"
        "task, TaskGroup\n",
        "from airflow.sdk import TaskGroup, task\ntask, TaskGroup\n",
    ),
    "a new name that is taken": (
        "from airflow.datasets import Dataset\nclass Asset: ...\nDataset('a'), Asset\n",
        "from airflow.sdk import Asset as Dataset\nclass Asset: ...\nDataset('a'), Asset\n",
    ),
    "a local name that hides the import": (
        "from airflow.datasets import Dataset\nDataset('a')\ndef f(Dataset): return Dataset\n",
        "from airflow.sdk import Asset\nAsset('a')\ndef f(Dataset): return Dataset\n",
    ),
    "what a module imported for itself": (
        "from airflow.contrib.sensors.aws_sqs_sensor import SQSHook\nSQSHook()\n",
        "from airflow.providers.amazon.aws.hooks.sqs import SqsHook\nSqsHook()\n",
    ),
    "an unused import of something removed": (
        "import os\nfrom airflow.operators.subdag import SubDagOperator\n",
        "import os\n",
    ),
    "an unused import that moved": (
        "from airflow.operators.dummy import DummyOperator\n",
        f"from {EMPTY} import EmptyOperator\n",
    ),
    "a removed module that only binds the package": (
        "import airflow.contrib.hooks\nprint(airflow.__version__)\n",
        "import airflow\nprint(airflow.__version__)\n",
    ),
    "a removed function": (
        "from airflow import secrets\nsecrets.get_connections('a')[0]\n",
        "from airflow.sdk import BaseHook\n[BaseHook.get_connection('a')][0]\n",
    ),
    "a removed member": (
        "from airflow.utils.trigger_rule import TriggerRule\nrule = TriggerRule.DUMMY\n",
        "from airflow.sdk import TriggerRule\nrule = TriggerRule.ALWAYS\n",
    ),
    "a function that became a method": (
        "from airflow import configuration\nconfiguration.get('core', 'dags_folder')\n",
        "from airflow.configuration import conf\nconf.get('core', 'dags_folder')\n",
    ),
}


@pytest.mark.parametrize(("before", "after"), SPELLINGS.values(), ids=SPELLINGS)
def test_an_import_is_moved_in_any_spelling(before, after):
    assert_rewrites(before, after)


def test_comments_in_an_import_that_is_split_survive():
    assert_rewrites(
        """
        # Operators
        from airflow.operators.python import (
            PythonOperator,  # the usual one
            get_current_context,
        )
        PythonOperator, get_current_context
        """,
        """
        # Operators
        from airflow.providers.standard.operators.python import (
            PythonOperator,  # the usual one
        )
        from airflow.sdk import get_current_context
        PythonOperator, get_current_context
        """,
    )


def test_a_namesake_from_another_package_is_left_alone():
    assert_unchanged("from datasets import Dataset\nfrom dates import days_ago\nDataset(days_ago(1))\n")


def test_only_names_that_the_target_has_are_written():
    before = "from airflow.operators.branch import BaseBranchOperator\nBaseBranchOperator\n"
    assert "airflow.sdk" in migrate(before, target="3.3.2").files[DAG]
    assert "airflow.providers.standard.operators.branch" in migrate(before, target="3.1.8").files[DAG]


def test_a_helper_keeps_the_name_that_it_only_passes_on():
    assert_rewrites(
        "from airflow.operators.dummy import DummyOperator\n",
        f"from {EMPTY} import EmptyOperator as DummyOperator\n",
        kind=UnitKind.SHARED,
    )


def test_a_name_that_a_helper_renamed_is_taken_from_airflow():
    assert_rewrites(
        "from common import DummyOperator\nDummyOperator()\n",
        f"from {EMPTY} import EmptyOperator\nEmptyOperator()\n",
        helpers={"dags/common.py": f"from {EMPTY} import EmptyOperator\nstart = EmptyOperator()\n"},
    )


@pytest.mark.parametrize("imported", ["airflow.operators", "airflow.operators.acme"])
def test_an_operator_that_a_plugin_registered_comes_from_its_file(imported):
    plugin = """
        from airflow.plugins_manager import AirflowPlugin
        class Copy: ...
        class Acme(AirflowPlugin):
            name = "acme"
            operators = [Copy]
    """
    assert_rewrites(
        f"from {imported} import Copy\nCopy()\n",
        "from acme.copying import Copy\nCopy()\n",
        helpers={"plugins/acme/copying.py": plugin},
        legacy="1.10.15",
    )


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("from airflow.utils.dates import days_ago\nd = days_ago(2)\n", "subtract(days=2)"),
        ("import airflow\nd = airflow.utils.dates.days_ago(n=2)\n", "subtract(days=2)"),
        ("from airflow.utils import dates\nd = dates.days_ago(1, 6)\n", "subtract(days=1).replace(hour=6)"),
    ],
)
def test_days_ago_is_spelled_out(before, after):
    assert_rewrites(before, f'import pendulum\nd = pendulum.today("UTC").{after}\n')


def test_apply_defaults_goes_with_its_import():
    assert_rewrites(
        """
        from airflow.utils.decorators import apply_defaults
        class A:
            # Builds it.
            @apply_defaults
            def __init__(self): ...
        """,
        """
        class A:
            # Builds it.
            def __init__(self): ...
        """,
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("from airflow.operators.subdag import SubDagOperator\n\nSubDagOperator()\n", ("subdag", 3)),
        (
            "from airflow.utils import dates\n\ndef f():\n    return dates.date_range()\n",
            ("removed-names", 4),
        ),
        ("from airflow.utils.dates import days_ago\nlater = [days_ago]\n", ("removed-names", 2)),
        (
            "from airflow.contrib.operators.sqoop_operator import SqoopOperator as S\nS()\n",
            ("removed-names", 2),
        ),
        ("from airflow.providers.qubole.hooks.qubole import QuboleHook as Q\nQ()\n", ("removed-names", 2)),
        ("from airflow.contrib.nothing import *\n", ("removed-names", 1)),
        ("x = 1\nprint 'a'\n", ("syntax", 2)),
        ("x = 1\n<<<<<<< HEAD\na = 1\n=======\na = 2\n>>>>>>> b\n", ("syntax", 2)),
        (
            "from airflow.providers.google.cloud.hooks.bigquery import BigQueryHook\n"
            "def f():\n    hook = BigQueryHook()\n    hook.run_query('x')\n",
            ("lost-methods", 4),
        ),
        (
            "from airflow.contrib.hooks.aws_hook import AwsHook\nAwsHook('a').get_client_type('s3')\n",
            ("lost-methods", 2),
        ),
        (
            "from airflow.providers_manager import ProvidersManager\n"
            "manager = ProvidersManager()\nmanager.initialize_providers_dataset_uri_resources()\n",
            ("ruff", 3),
        ),
        (
            "from airflow.plugins_manager import AirflowPlugin\n"
            "class P(AirflowPlugin):\n    hooks = []\n    menu_links = []\n    admin_views = [view]\n",
            ("extension-points", 5),
        ),
        (
            "from airflow.timetables.base import Timetable\n"
            "class T(Timetable):\n    def generate_run_id(self, *, logical_date, **extra): ...\n",
            ("extension-points", 3),
        ),
    ],
)
def test_what_has_no_rewrite_is_reported_once_at_its_line(text, expected):
    assert leftovers(text) == [expected]


def test_a_removed_private_helper_is_defined_in_the_file():
    before = "from airflow.contrib.operators.sftp_operator import _make_intermediate_dirs as make\n"
    candidate = migrate(before + "def upload(sftp):\n    make(sftp, remote_directory='/a/b')\n")
    assert not candidate.review.leftovers
    assert "def enter_remote_directory(" in candidate.files[DAG]
    assert "enter_remote_directory(sftp, '/a/b')" in candidate.files[DAG]
    assert "airflow" not in candidate.files[DAG]


def test_python_2_is_named_as_the_cause():
    (finding,) = migrate("try:\n    pass\nexcept OSError, error:\n    pass\n").review.leftovers
    assert "Python 2" in finding.message


def test_an_import_with_a_fallback_is_no_finding():
    assert_unchanged("try:\n    from airflow.jobs import BaseJob\nexcept ImportError:\n    BaseJob = None\n")
