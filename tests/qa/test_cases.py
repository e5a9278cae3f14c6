"""`check` on each case: ruff's output has to fail for the case's own reason, and `fixed/` has to pass."""

import shutil
import subprocess
from functools import cache

import pytest
import yaml
from ruff import find_ruff_bin

from tests.support.checking import Checked
from tests.support.workspaces import REPOSITORY

pytestmark = pytest.mark.slow

CASES = REPOSITORY / "tests/cases"
REASONS = {
    "airflowignore-regexp": ("newsletter_send_old.py", "ignored | loaded"),
    "catchup-default": ("catchup | true | false",),
    "conf-in-template": ("'conf' is undefined",),
    "cron-ds-shift": ("dt=2026-02-26", "dt=2026-02-27"),
    "dag-factory-yaml": ("no DAG in the file",),
    "dagrun-methods": ("no attribute 'external_trigger'",),
    "dataset-run-context": ("airflow.datasets",),
    "days-ago-removed": ("days_ago",),
    "execution-date-callable-arg": ("returned value", "claims/latest"),
    "manual-run-no-ds": ("run with no logical date", "prices/None"),
    "orm-dagrun-find": ("ORM is not allowed",),
    "removed-date-vars-in-file": ("'execution_date' is undefined",),
    "ruff-dataset-import-left": ("airflow.datasets",),
    "ruff-xcom-template-adds-edge": ("purge", "upstream tasks", '["gate", "pick"]'),
    "run-id-timestamp": ("scheduled__2024-01-01T01", "scheduled__2024-01-02T01"),
    "schedule-default": ("the first runs", "no run"),
    "sla-dropped": ("sla", "0:45:00"),
    "subdag-removed": ("airflow.operators.subdag",),
    "ti-attributes": ("no attribute 'pool'",),
    "timedelta-empty-window": ("the first runs", "2024-01-01 00:00 to 2024-01-01 00:00"),
    "trigger-dagrun-execution-date": ("billing_statements", "triggered run 1", "bash_command"),
    "triggered-run-type": ("triggered run 1", '"full" | "incremental"'),
    "v1-postgres-operator": ("airflow.operators.postgres_operator",),
    "v1-trigger-python-callable": ("loading",),
    "v1-xcom-push-provide-context": ("loading",),
    "variable-missing-keyerror": ("VARIABLE_NOT_FOUND",),
    "xcom-cross-dag-prior": ('"rate=1.08" | "rate=None"',),
    "xcom-pull-mapped-single": ("l,e,e,d,s",),
    "xcom-pull-missing-values": ("[120, None] vouchers=None",),
    "xcom-pull-no-task-ids": ('"closed B-1042" | "closed None"',),
    "yaml-duplicate-key": ("warehouse_load.yaml", "schema", "lines 3 and 6", "the legacy file has it too"),
}
BREAK_WITH_NO_DATE = {"trigger-dagrun-execution-date", "triggered-run-type"}
"""Their `fixed/` holds for the case's runs only: having no schedule, they must also run with no date."""


def stack_of(case):
    requirements = CASES / case / "dags/requirements.txt"
    generation = yaml.safe_load((CASES / case / "case.yaml").read_text())["from"]
    return {1: "1.10.15", 2: "2.10.5"}[generation], requirements.exists()


@pytest.fixture(scope="module")
def checked(tmp_path_factory):
    @cache
    def on(stack):
        root = tmp_path_factory.mktemp("cases")
        for case in (case for case in REASONS if stack_of(case) == stack):
            for variant, source in (("ruff", "dags"), ("fixed", "fixed")):
                if (CASES / case / source).is_dir():
                    shutil.copytree(CASES / case / "dags", root / "legacy" / f"{variant}-{case}/dags")
                    shutil.copytree(CASES / case / source, root / "migrated" / f"{variant}-{case}/dags")
        recipe = [
            "check",
            "--isolated",
            "--no-cache",
            "--preview",
            "--select",
            "AIR",
            "--fix",
            "--unsafe-fixes",
        ]
        subprocess.run([find_ruff_bin(), *recipe, *root.glob("migrated/ruff-*")], capture_output=True)
        return Checked(root, "--from", stack[0])

    return lambda case: on(stack_of(case))


@pytest.mark.parametrize("case", REASONS)
def test_what_ruff_leaves_fails_for_the_right_reason(checked, case):
    assert checked(case).done.returncode == 1
    assert checked(case).says(f"ruff-{case}", *REASONS[case]), checked(case).lines(f"ruff-{case}")


@pytest.mark.parametrize("case", [case for case in REASONS if (CASES / case / "fixed").is_dir()])
def test_a_right_migration_raises_no_alarm(checked, case):
    lines = checked(case).lines(f"fixed-{case}")
    if case in BREAK_WITH_NO_DATE:
        assert any("run with no logical date" in line and "is undefined" in line for line in lines)
        lines = [line for line in lines if "no logical date" not in line and "triggered run 3" not in line]
    assert lines == []
