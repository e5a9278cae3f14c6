import pytest

from harness.qa.project_tests import run_project_tests
from harness.records.evidence import Verdict
from harness.records.layout import Layout
from harness.records.runtime import Limits
from harness.runtime.isolation import choose_sandbox
from tests.support.sandboxing import bare_environment

pytestmark = pytest.mark.slow

TESTS = """
import unittest, rates
from shop.dags import rates as the_same

class Rates(unittest.TestCase):
    def test_vat(self):
        open("report.txt", "w").close()
        self.assertEqual(rates.VAT, 20)
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "dags").mkdir()
    (tmp_path / "dags/rates.py").write_text("VAT = 20")
    (tmp_path / "test_rates.py").write_text(TESTS)
    setting = bare_environment(), choose_sandbox("auto"), tmp_path, Layout(package_name="shop")
    return lambda command, **limits: run_project_tests(command, *setting, Limits(**limits), {}).check


def test_passing_tests_can_write_but_only_to_a_copy(run, tmp_path):
    assert run("python3 -m unittest").verdict is Verdict.SAME
    assert not (tmp_path / "report.txt").exists()


def test_a_failure_names_the_test_and_nothing_that_varies(run, tmp_path):
    (tmp_path / "dags/rates.py").write_text("VAT = 19")
    check = run("python3 -m unittest")
    assert (check.verdict, check.note) == (Verdict.DIFFERS, "exit status 1; failed: test_vat")


@pytest.mark.parametrize("command", ["no-such-runner tests", "python3 -m no_such_runner"])
def test_a_missing_runner_is_not_exercised(run, command):
    assert run(command).verdict is Verdict.NOT_EXERCISED


def test_tests_that_hang_are_ended(run):
    check = run("sleep 100", file_seconds=1)
    assert check.verdict is Verdict.DIFFERS
    assert "limits.file_seconds" in check.note
