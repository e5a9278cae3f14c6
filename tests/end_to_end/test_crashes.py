"""Whenever a command is cut short, running it again gives what an undisturbed run gives."""

import re
import shutil
import signal
from itertools import count

import pytest

from harness.pipeline.storage.trace import Trace, TraceEvent
from tests.support.crashing import files_in, runner
from tests.support.small_dags import small_dag
from tests.support.workspaces import Project

MIGRATE = ["migrate", "--all", "--no-input", "--jobs", "1"]
FILES = {
    "dags/orders.py": small_dag("orders", "from common import start", "'load.sh'") + "    start()\n",
    "dags/load.sh": "echo {{ execution_date }}\n",
    "dags/common.py": """
        from airflow.operators.dummy import DummyOperator

        def start():
            return DummyOperator(task_id="start")
    """,
}


def what_counts_in(root):
    """A crash can leave a record of unfinished work beside the one that replaces it."""
    return {
        re.sub(r"(state/work/.*)-\d+-\w+\.json", r"\1", name): file
        for name, file in sorted(files_in(root).items())
    }


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    with runner(tmp_path_factory.mktemp("evidence")) as run:
        yield run


@pytest.fixture(scope="module")
def stages(tmp_path_factory, run):
    """By command: the folder as it was before, and the files after."""
    root = tmp_path_factory.mktemp("undisturbed")
    project = Project(root / "live", FILES)
    stages = {}
    for command in (MIGRATE, ["approve", "dags/common.py", "dags/orders.py"], ["promote"]):
        before = shutil.copytree(root / "live", root / command[0])
        status, output = run(project.workspace, command)
        assert status == 0, output
        stages[command[0]] = before, what_counts_in(root / "live")
    assert set(project.states().values()) == {"promoted"}
    assert all(
        content != (root / "migrate/project" / name).read_bytes()
        for name, (content, _) in files_in(project.path).items()
    )
    return stages


@pytest.mark.parametrize("fault", ["kill", "full"])
@pytest.mark.parametrize("command", [MIGRATE, ["promote"]], ids=["migrate", "promote"])
def test_a_fault_at_every_write(stages, run, tmp_path, command, fault):
    before, expected = stages[command[0]]
    # A full disk fails within a write that a kill only precedes, so a sample of its steps is enough.
    for step in count(step=3 if fault == "full" else 1):
        workspace = shutil.copytree(before, tmp_path / str(step)) / "workspace"
        status, output = run(workspace, command, fault, step)
        if status == 0:
            break
        if fault == "kill":
            assert status == -signal.SIGKILL, output
        else:
            assert status == 2, output
            assert "No space left on device" in output
        status, output = run(workspace, command)
        assert status == 0, f"after step {step}: {output}"
        assert "by hand" not in output
        assert what_counts_in(workspace.parent) == expected, f"after step {step}"
    assert step > 5


def test_a_trace_that_was_cut_short_loses_only_that_event(tmp_path):
    file, first, last = (
        tmp_path / "trace.jsonl",
        TraceEvent(unit="a.py", node="qa"),
        TraceEvent(unit="b.py", node="qa"),
    )
    for kept in range(1, len(first.model_dump_json())):
        file.write_text(first.model_dump_json()[:kept])
        assert Trace(file).events() == []
        Trace(file).add(last)
        assert Trace(file).events() == [last]
