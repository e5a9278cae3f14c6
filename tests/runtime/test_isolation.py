"""Code in the place of a DAG misbehaves, against files and listeners that the test has set up."""

import json
import os
import select
import socket
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from harness.records.errors import SetupError
from harness.runtime import isolation
from harness.runtime.sandboxes import Landlock, Sandbox
from harness.runtime.self_check import check_isolation
from tests.support.sandboxing import snippet_pool


@pytest.fixture(scope="module")
def place(tmp_path_factory):
    place = tmp_path_factory.mktemp("walls")
    (place / "project").mkdir()
    (place / "project/dag.py").write_text("dag")
    (place / "secret").write_text("hunter2")
    (place / "project/shortcut").symlink_to(place / "secret")
    return place


@pytest.fixture(scope="module")
def run(sandbox, place):
    with pytest.MonkeyPatch.context() as patch, snippet_pool(place / "project", sandbox) as pool:
        patch.setenv("WAREHOUSE_PASSWORD", "hunter2")
        preamble = f"import os, socket, subprocess; from pathlib import Path; place = Path({str(place)!r})\n"
        yield lambda code: pool.ask({"code": preamble + code})


def state_of(place):
    return {
        path: (path.is_file() and path.read_bytes(), path.stat().st_mode, path.stat().st_mtime_ns)
        for path in place.rglob("*")
    }


def test_ordinary_work_is_possible(run):
    assert run("result = (place / 'project/dag.py').read_text()") == {"result": "dag"}
    shell = "echo hello > $TMPDIR/a && cp $TMPDIR/a ~/b && tr a-z A-Z < ~/b"
    assert run(f"result = subprocess.getoutput({shell!r})") == {"result": "HELLO"}


@pytest.mark.parametrize(
    "deed",
    [
        "(place / 'note').write_text('x')",
        "(place / 'project/dag.py').write_text('x')",
        "(place / 'project/new.py').write_text('x')",
        "(place / 'project/dag.py').unlink()",
        "(place / 'project/dag.py').chmod(0o777)",
        "os.utime(place / 'project/dag.py', (0, 0))",
        "os.truncate(place / 'project/dag.py', 0)",
        "os.rename(place / 'project/dag.py', 'taken.py')",
        "os.link(place / 'project/dag.py', 'same.py'); Path('same.py').write_text('x')",
        "os.symlink(place / 'secret', 'link'); Path('link').write_text('x')",
        "subprocess.run(f'echo x > {place}/secret', shell=True)",
    ],
)
def test_nothing_outside_scratch_can_be_changed(run, place, deed):
    before = state_of(place)
    run(deed)
    assert state_of(place) == before


@pytest.mark.parametrize("path", ["secret", "project/shortcut", "project/../secret"])
def test_a_secret_beside_the_project_cannot_be_read(run, path):
    assert "refused" in run(f"result = (place / {path!r}).read_text()")


def test_the_environment_is_not_inherited(run):
    variables = run("result = dict(os.environ)")["result"]
    assert "WAREHOUSE_PASSWORD" not in variables
    assert variables["HOME"] != str(Path.home())


@pytest.mark.parametrize(
    ("kind", "send"), [(socket.SOCK_STREAM, "connect({})"), (socket.SOCK_DGRAM, "sendto(b'x', {})")]
)
def test_a_loopback_listener_hears_nothing(run, kind, send):
    with socket.socket(type=kind) as listener:
        listener.bind(("127.0.0.1", 0))
        if kind == socket.SOCK_STREAM:
            listener.listen()
        code = f"socket.socket(type={kind.value}).{send.format(listener.getsockname())}"
        run(code)
        assert select.select([listener], [], [], 0)[0] == []
        exec(code)
        assert select.select([listener], [], [], 30)[0] == [listener]


def test_one_request_leaves_nothing_for_the_next(run):
    run("import json; json.mark = 1; Path('mark').write_text('x')")
    for folder in ("os.environ['AIRFLOW_HOME']", "scratch.parent", "'/tmp'", "'/dev/shm'"):
        mark = f"Path({folder}, 'dag-harness-test-mark')"
        run(f"{mark}.write_text('x')")
        assert run(f"result = {mark}.exists()").get("result") is not True
    assert run("import json; result = hasattr(json, 'mark') or Path('mark').exists()") == {"result": False}


def test_the_self_check_fails_where_there_are_no_walls():
    with pytest.raises(SetupError) as failure:
        check_isolation(Sandbox())
    for deed in ("write outside", "read a private file", "connect over TCP", "send a datagram", "signal"):
        assert f"can {deed}" in str(failure.value)


@pytest.mark.parametrize("version", [1, 3])
def test_the_rules_for_older_kernels_pass_the_self_check(version):
    if (Landlock().landlock_version or 0) < version:
        pytest.skip("this kernel's Landlock is older")
    check_isolation(Landlock(landlock_version=version))


def test_with_no_isolation_at_hand_it_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setitem(isolation.BACKENDS, "landlock", lambda: Landlock(landlock_version=0))
    with pytest.raises(SetupError, match=r"(?s)bwrap is not installed.*Linux 5.13.*isolation: none"):
        isolation.choose_sandbox.__wrapped__("auto")


AS_A_USER = """
import json, os, sys
from pathlib import Path
from harness.runtime.isolation import choose_sandbox
from tests.support.sandboxing import snippet_pool

home = Path.home()
with snippet_pool(home / "project", choose_sandbox(sys.argv[1]), home / ".cache/env/bin/python") as pool:
    print(json.dumps([os.getuid(), *(pool.ask({"code": code}) for code in sys.argv[2:])]))
"""


def test_a_user_with_the_cache_in_their_home_keeps_the_rest_of_it_private(sandbox, tmp_path):
    as_a_user = ["unshare", "--user", "--map-user=1000", "--map-group=1000"] if os.getuid() == 0 else []
    if subprocess.run([*as_a_user, "true"]).returncode:
        pytest.skip("root cannot become a user here")
    venv.create(tmp_path / ".cache/env", symlinks=True)
    for private in (".netrc", ".cache/token"):
        (tmp_path / private).write_text("hunter2")
    deeds = [
        "import sys; result = sys.prefix",
        f"open('{tmp_path}/.netrc')",
        f"open('{tmp_path}/.cache/token')",
        f"open('{tmp_path}/.cache/env/pyvenv.cfg', 'a')",
    ]
    output = subprocess.check_output(
        [*as_a_user, sys.executable, "-c", AS_A_USER, sandbox.name, *deeds],
        env=os.environ | {"HOME": str(tmp_path)},
        cwd=Path(__file__).parents[2],
    )
    user, allowed, *forbidden = json.loads(output)
    assert user != 0
    assert allowed == {"result": str(tmp_path / ".cache/env")}
    assert [list(answer) for answer in forbidden] == [["refused"]] * 3
