"""The command works when it is installed, away from this checkout."""

import json
import shutil
import subprocess
import tomllib

import pytest
from uv import find_uv_bin

from harness.runtime.interpreters import find_python
from tests.support.small_dags import small_dag
from tests.support.workspaces import REPOSITORY, environment, write_tree

PYPROJECT = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())
SHIPPED = {"harness": "harness", **PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]}
"""Where each folder is to be found once it is installed."""


def run(*command, cwd, **variables):
    done = subprocess.run(command, cwd=cwd, env=environment(**variables), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """A wheel, and the URL of a repository, of the files as they stand."""
    root = tmp_path_factory.mktemp("source")
    for folder in SHIPPED:
        shutil.copytree(REPOSITORY / folder, root / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(REPOSITORY / file, root)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Add everything"]):
        run(*git, *arguments, cwd=root)
    run(find_uv_bin(), "build", "--wheel", cwd=root)
    return {"wheel": next(root.glob("dist/*.whl")), "git": f"git+{root.as_uri()}"}


@pytest.mark.parametrize(("source", "version"), [("wheel", "3.11"), ("git", "3.12"), ("wheel", "3.13")])
def test_init_and_migrate(sources, tmp_path, source, version):
    if not (python := find_python([version])):
        pytest.skip(f"Python {version} is not available")
    run(find_uv_bin(), "venv", "--python", python.path, "tool", cwd=tmp_path)
    pinned = f"--constraints={REPOSITORY / 'constraints.txt'}"
    run(find_uv_bin(), "pip", "install", "--python", "tool", pinned, sources[source], cwd=tmp_path)
    (installed,), root = tmp_path.glob("tool/lib/*/site-packages"), sources["wheel"].parents[1]
    for folder, target in SHIPPED.items():
        files = (path.relative_to(root / folder) for path in (root / folder).rglob("*") if path.is_file())
        assert [file for file in files if not (installed / target / file).exists()] == []

    command, workspace = tmp_path / "tool/bin/dag-harness", tmp_path / "workspace"
    write_tree(tmp_path, {"project/dags/orders.py": small_dag("orders")})
    workspace.mkdir()
    run(command, "init", "../project", "--from", "2.10.5", cwd=workspace)
    run(command, "migrate", "--all", "--no-input", cwd=workspace)
    (unit,) = json.loads(run(command, "status", "--json", cwd=workspace))["units"]
    assert unit["state"] == "ready"

    assert run(command, "--version", cwd=tmp_path) == f"dag-harness {PYPROJECT['project']['version']}\n"
    typed = {"_DAG_HARNESS_COMPLETE": "complete_bash", "COMP_WORDS": "dag-harness mig", "COMP_CWORD": "1"}
    assert run(command, cwd=tmp_path, **typed).split() == ["migrate"]
