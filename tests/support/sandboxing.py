"""Runs snippets where DAG code would run, without paying for an Airflow."""

import contextlib
import sys
import time
from pathlib import Path

from harness.records.layout import Layout
from harness.records.runtime import Limits
from harness.runtime.environments import Environment, cache_folder
from harness.runtime.interpreters import describe
from harness.runtime.probe_client import ProbePool

OBSERVER = """
import textwrap

def warm_up(folder):
    pass

def observe(request, scratch):
    names = {"scratch": scratch}
    try:
        exec(textwrap.dedent(request["code"]), names)
    except OSError as error:
        return {"refused": str(error)}
    return {"result": names.get("result")}
"""


def bare_environment(python=None):
    python = Path(python or Path(sys.executable).resolve())
    return Environment(python=python, airflow_version="0", key="", readable=describe(python).readable)


def snippet_pool(project, sandbox, python=None, **limits):
    project.mkdir(exist_ok=True)
    (project / "snippets.py").write_text(OBSERVER)
    layout = Layout(environment={"PYTHONPATH": str(project)})
    return ProbePool(
        bare_environment(python), sandbox, project, layout, Limits(**limits), 2, observer="snippets"
    )


def processes_mentioning(text):
    """Ids of the live processes with this text in their arguments, environment or working folder."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            about = [(folder / name).read_bytes() for name in ("cmdline", "environ")]
            if any(text.encode() in part for part in (*about, bytes((folder / "cwd").readlink()))):
                found.append(int(folder.name))
    return found


def eventually(condition, seconds=60):
    """The deadline only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (answer := condition()) and time.monotonic() < deadline:
        time.sleep(0.05)
    return answer


def empty_cache(folder):
    """It shares the user's compiled bytecode, which is most of the cost of a build."""
    (cache_folder() / "bytecode").mkdir(parents=True, exist_ok=True)
    (folder / "cache").mkdir()
    (folder / "cache/bytecode").symlink_to(cache_folder() / "bytecode")
    return folder / "cache"
