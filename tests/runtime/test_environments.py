import os
import shutil
import socket
import subprocess
import sys

import pytest

from harness.records.errors import SetupError
from harness.records.runtime import DEFAULT_LEGACY, DEFAULT_TARGET, Stack
from harness.runtime.environments import ensure_environment
from harness.runtime.releases import catalogue, find_release

LEGACY = Stack(airflow=DEFAULT_LEGACY)
BUILD = f"""
from harness.records.runtime import Stack
from harness.runtime.environments import ensure_environment
print(ensure_environment(Stack(airflow="{DEFAULT_LEGACY}"), print).python)
"""


def start_build():
    return subprocess.Popen([sys.executable, "-u", "-c", BUILD], stdout=subprocess.PIPE, text=True)


def test_after_a_killed_build_two_runs_at_once_share_one_new_environment(own_cache):
    with start_build() as killed:
        assert any("installing" in line for line in killed.stdout)
        killed.kill()
    with start_build() as first, start_build() as second:
        outputs = sorted(run.stdout.read().splitlines() for run in (first, second))
    assert outputs[0][0].startswith(f"Building Airflow {DEFAULT_LEGACY} on Python 3.")
    assert outputs[1][0].startswith("Waiting for another run")
    environment = ensure_environment(LEGACY, pytest.fail)
    assert outputs[0][-1] == outputs[1][-1] == str(environment.python)
    assert any(environment.python.parents[1].glob("lib/*/site-packages/airflow/__pycache__/settings.*.pyc"))

    shutil.rmtree(next(environment.python.parents[1].glob("lib/*/site-packages/airflow")))
    again = ensure_environment(LEGACY, print)
    script = "from airflow import DAG, __version__; print(__version__)"
    said = subprocess.check_output(
        [again.python, "-c", script], env={"AIRFLOW_HOME": str(own_cache)}, text=True
    )
    assert said.split()[-1] == DEFAULT_LEGACY
    assert again.key == environment.key


def test_an_index_that_is_down_is_named_and_nothing_is_kept(own_cache, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("UV_DEFAULT_INDEX", f"http://127.0.0.1:{closed.getsockname()[1]}/simple")
        monkeypatch.setenv("UV_HTTP_RETRIES", "0")
        with pytest.raises(SetupError, match="package index could not be reached"):
            ensure_environment(LEGACY, print)
    assert not any(path.is_dir() for path in (own_cache / "environments").iterdir())


def test_a_built_environment_needs_no_index(monkeypatch):
    built = ensure_environment(LEGACY, print)
    monkeypatch.setenv("UV_OFFLINE", "1")
    shorthand = ensure_environment(Stack(airflow="2.10"), pytest.fail)
    assert shorthand.python == built.python
    assert shorthand.notes == ("Airflow 2.10.5 is used in place of 2.10.",)


def test_a_cache_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("DAG_HARNESS_CACHE", str(tmp_path / "file/cache"))
    with pytest.raises(SetupError, match=r"file/cache: Not a directory.*DAG_HARNESS_CACHE"):
        ensure_environment(LEGACY, print)


def test_an_interpreter_that_has_airflow_is_used_as_it_is():
    python = ensure_environment(LEGACY, print).python
    own = ensure_environment(Stack(airflow="2.9.0", python=str(python)), pytest.fail)
    assert (own.python, own.airflow_version) == (python, DEFAULT_LEGACY)
    assert own.notes == ("Airflow 2.10.5 is used in place of 2.9.0.",)
    with pytest.raises(SetupError, match=r"has Airflow 2\.10\.5, but the settings ask for 3"):
        ensure_environment(Stack(airflow=DEFAULT_TARGET, python=str(python)), print)


def test_a_path_that_is_no_interpreter_is_named():
    with pytest.raises(SetupError, match="is not a Python 3 interpreter"):
        ensure_environment(Stack(airflow=DEFAULT_LEGACY, python=os.devnull), print)


@pytest.mark.parametrize("version", ["1.9.0", "2.4.9", "2.12", "3.0.6", "4.0.0", "2.x", "2/../.."])
def test_a_release_that_cannot_be_built_is_refused(version):
    with pytest.raises(SetupError, match=r"Choose a 1\.10\.x, a 2\.x"):
        find_release(version)


def test_each_release_gets_its_own_era():
    assert all(find_release(version).cutoff > str(day) for version, day in catalogue().dates.items())
    assert str(find_release("2.1").version) == "2.1.4"
    assert str(find_release("1.10.6").version) == "1.10.15"
    assert find_release("2.2.5").install.pythons[0] == "3.8"
    assert find_release("3.3.99").cutoff is None
