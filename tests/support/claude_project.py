"""A project whose commands reach the scripted server, and no other."""

import copy
import os
import shutil
from contextlib import contextmanager

from tests.support.messages_server import serving
from tests.support.workspaces import Project


class ClaudeProject(Project):
    def __init__(self, root, files, **settings):
        super().__init__(root, files, engine="claude", **settings)
        self._variables = {}

    @contextmanager
    def served(self, **claude):
        with serving(self.workspace) as server:
            self.configure(claude={"base_url": server.url, "retry_seconds": 0, **claude})
            self._variables = {
                name: os.environ[name] for name in ("ANTHROPIC_API_KEY", "ANTHROPIC_CONFIG_DIR")
            }
            yield server
            assert not server.rejections

    def run(self, *arguments, env=None, **options):
        return super().run(*arguments, env=self._variables | (env or {}), **options)

    def copy_to(self, root):
        """For a test that changes what others read."""
        twin = copy.deepcopy(self)
        shutil.copytree(self.path.parent, root, dirs_exist_ok=True)
        for name in ("path", "workspace", "migrated"):
            setattr(twin, name, root / getattr(self, name).relative_to(self.path.parent))
        return twin
