"""The marks in a real process, for they change how it compiles."""

import json
import subprocess
import sys

from tests.support.workspaces import REPOSITORY, write_tree

CODE = '''\
"""Doc."""
from __future__ import annotations

def work(x: NotDefined):
    """Its doc."""
    y = (
        x + 1
    )
    return 1 / (
        y - 1
    )

def again():
    return 2
'''
DRIVER = """
import json, sys, traceback, types
from harness.probe.coverage.meter import Meter

root = sys.argv[1]
meter = Meter(types.SimpleNamespace(root=root, owns=lambda name: name.startswith(root)))
meter.install()
sys.path.append(root)
import code_of_a_dag as module
try:
    module.work(0)
except ZeroDivisionError as error:
    line = traceback.extract_tb(error.__traceback__)[-1].lineno
names = {}
exec(compile("\\n" * 12 + "def again():\\n    return 2", module.__file__, "exec"), names)
names["again"]()
print(json.dumps([module.__doc__, module.work.__doc__, line, meter.report()["ran"]["code_of_a_dag.py"]]))
"""


def test_marks_leave_the_code_as_it_was_and_see_source_that_is_compiled_again(tmp_path):
    write_tree(tmp_path, {"code_of_a_dag.py": CODE})
    command = [sys.executable, "-c", DRIVER, str(tmp_path.resolve())]
    done = subprocess.run(command, cwd=REPOSITORY, capture_output=True, text=True, check=True)
    *as_it_was, ran = json.loads(done.stdout)
    assert as_it_was == ["Doc.", "Its doc.", 9]
    assert {region for region in ran if region.startswith("s")} == {"s4.1", "s6.1", "s13.1", "s14.1"}
