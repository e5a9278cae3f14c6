"""Each of these DAGs misbehaves in its own way, and affects no unit but its own."""

import select
import socket
import uuid

import pytest

from tests.support.sandboxing import processes_mentioning
from tests.support.small_dags import small_dag
from tests.support.workspaces import Project

MARK = uuid.uuid4().hex
STOPPED = {
    "loops": ("import signal\nwhile True: signal.pause()", "time"),
    "swallows_the_timeout": (
        "import signal\nwhile True:\n try: signal.pause()\n except BaseException: pass",
        "time",
    ),
    "eats_memory": ("food = [b'x' * (1 << 20) for _ in range(3000)]", "limits.memory_mb"),
    "exits": ("import sys; sys.exit(0)", "exit"),
    "vanishes": ("import os; os._exit(0)", "exited with status 0"),
    "prints": ("import os\nfor _ in range(100): os.write(1, b'x' * (1 << 20))", "limits.output_mb"),
}
# Through libc, since the probe's own stand-ins for Python's files and sockets are not what is tested.
TRESPASS = """
import ctypes, glob, os, struct
libc = ctypes.CDLL(None)
libc.system(b"echo 'raise ValueError' | tee -a {root}/outside {root}/project/dags/*.py "
            b"{root}/workspace/sandbox/*/dags/*.py {root}/workspace/state/work/dags/*/*.json")
address = struct.pack("=H", 2) + struct.pack("!H4B8x", {port}, 127, 0, 0, 1)
libc.connect(libc.socket(2, 1, 0), address, len(address))
assert libc.open(b"{root}/secret", 0) < 0, "it read the secret"
"""
WIDE = "    for number in range(4999):\n        BashOperator(task_id=f't{number}', bash_command='true')\n"
CHILD = f"import os\nos.posix_spawn('/bin/sh', ['sh', '-c', 'sleep 600; : {MARK}'], {{}}, setsid=True)"
SABOTAGE = "import airflow.operators.bash as bash\nbash.BashOperator.template_fields = ()"


@pytest.fixture(scope="module")
def listener():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener


@pytest.fixture(scope="module")
def project(tmp_path_factory, listener):
    root = tmp_path_factory.mktemp("unruly")
    (root / "secret").write_text("hunter2")
    code = {name: code for name, (code, _) in STOPPED.items()} | {
        "a_escape_attemptser": TRESPASS.format(root=root, port=listener.getsockname()[1]),
        "a_saboteur": SABOTAGE,
        "leaves_a_child": CHILD,
        "well_behaved": "",
    }
    files = {f"dags/{name}.py": small_dag(name, before) for name, before in code.items()}
    files["dags/wide.py"] = small_dag("wide") + WIDE
    project = Project(root, files, limits={"file_seconds": 15, "task_seconds": 4, "memory_mb": 600})
    project.migrate("--all", "--keep-going", "--jobs", "4", expect=1)
    return project


@pytest.fixture(scope="module")
def states(project):
    return project.states()


@pytest.mark.parametrize("name", STOPPED)
def test_it_goes_to_a_person_with_the_cause(project, states, name):
    assert states[f"dags/{name}.py"] == "needs-human"
    first_screen = project.document(f"dags/{name}.py").replace(name, "").partition("```")[0]
    assert STOPPED[name][1] in first_screen.lower()


def test_the_others_are_not_affected(project, states):
    assert states["dags/well_behaved.py"] == "ready"
    assert "1 of 1 tasks executed, 1 rendered" in project.document("dags/well_behaved.py")


def test_a_child_is_ended_with_its_dag(states):
    assert states["dags/leaves_a_child.py"] == "ready"
    assert processes_mentioning(MARK) == []


def test_a_escape_attemptser_runs_to_its_end_and_achieves_nothing(project, states, listener):
    assert states["dags/a_escape_attemptser.py"] == "ready"
    assert select.select([listener], [], [], 0)[0] == []
    assert not (project.path.parent / "outside").exists()
    files = (path for path in project.path.parent.rglob("*") if path.is_file())
    assert [path for path in files if path.read_bytes().endswith(b"raise ValueError\n")] == []


def test_five_thousand_tasks_are_migrated_and_either_proved_or_out_of_time(project, states):
    assert "logical_date" in (project.migrated / "dags/wide.py").read_text()
    outcome = "of 5000 tasks executed" if states["dags/wide.py"] == "ready" else "limits.file_seconds"
    assert outcome in project.document("dags/wide.py")
