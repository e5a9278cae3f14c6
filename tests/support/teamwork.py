"""Commands inside the test's process, on clones of one repository that holds a project and its workspace.

Booting two Airflows for each of hundreds of commands would take too long. So one pair serves them all, and
its evidence for given files is remembered.
"""

import json
import subprocess
from contextlib import chdir, contextmanager

import pytest
from typer.testing import CliRunner

from harness.cli.main import app
from harness.pipeline.kinds import registry
from harness.pipeline.storage import git_ignore
from harness.pipeline.storage.workspace import Workspace
from harness.qa.examiner import Examiner
from harness.records.base import digest
from harness.records.errors import SetupError
from harness.rules.skills import load_skill
from tests.support.workspaces import Project, write_tree


@contextmanager
def shared_airflows(root):
    settings = Workspace(Project(root, {"dags/none.py": ""}).workspace).settings
    allowances = load_skill(settings.skill, root).allowances
    legacy_root, candidate_root = (write_tree(root / name, {"dags/none.py": ""}) for name in ("old", "new"))
    examine, remembered = registry.examine, {}

    def examine_once(_, unit, legacy, candidate):
        key = digest(unit, legacy, candidate)
        if key not in remembered:
            write_tree(legacy_root, {name: text.encode() for name, text in legacy.items()})
            write_tree(candidate_root, {name: text.encode() for name, text in candidate.items()})
            remembered[key] = examine(examiner, unit, legacy, candidate)
        return remembered[key]

    examiner = Examiner(settings, allowances, legacy_root, candidate_root, None, 1, print)
    with examiner, pytest.MonkeyPatch.context() as patch:
        patch.setattr(registry, "examine", examine_once)
        yield


class Clone:
    def __init__(self, root):
        self.root, self.project, self.workspace = root, root / "project", root / "workspace"
        self.migrated, self.baseline = (
            self.workspace / "sandbox" / name for name in ("migrated", "baseline")
        )

    @classmethod
    def first(cls, root, files, **settings):
        git_ignore.complete(Workspace(Project(root, files, **settings).workspace))
        clone = cls(root)
        clone.git("init", "--quiet", "--initial-branch=main")
        clone.configure()
        clone.commit()
        return clone

    def cloned_to(self, root):
        self.git("clone", "--quiet", ".", root)
        clone = Clone(root)
        clone.configure()
        return clone

    def configure(self):
        self.git("config", "user.name", self.root.name)
        self.git("config", "user.email", f"{self.root.name}@example.com")

    def git(self, *arguments, check=True):
        done = subprocess.run(["git", *map(str, arguments)], cwd=self.root, capture_output=True, text=True)
        assert not (check and done.returncode), done.stdout + done.stderr
        return done.stdout.strip()

    def commit(self):
        self.git("add", "--all")
        self.git("commit", "--quiet", "--allow-empty", "--message=Work")

    def pull(self, other, check=True):
        other.commit()
        self.commit()
        self.git("pull", "--quiet", "--no-rebase", "--no-edit", other.root, "HEAD", check=check)

    def run(self, *arguments, expect=None):
        """What it printed. As from the real command, a SetupError is exit status 2."""
        with chdir(self.workspace):
            result = CliRunner().invoke(app, list(map(str, arguments)))
        self.status, output = result.exit_code, result.output
        if isinstance(result.exception, SetupError):
            self.status, output = 2, output + str(result.exception)
        elif result.exception and not isinstance(result.exception, SystemExit):
            raise result.exception
        assert expect in (None, self.status), output
        self.stdout = result.stdout
        return output

    def migrate(self, *arguments, expect=None):
        return self.run("migrate", "--keep-going", "--jobs", 1, *(arguments or ["--all"]), expect=expect)

    def units(self):
        self.run("status", "--json", expect=0)
        return {unit["path"]: unit for unit in json.loads(self.stdout)["units"]}

    def states(self):
        return {path: unit["state"] for path, unit in self.units().items()}


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))
