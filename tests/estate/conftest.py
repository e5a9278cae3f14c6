import pytest

from tests.support.workspaces import write_tree


@pytest.fixture
def tree(tmp_path):
    """Writes files into a fresh project, and returns its root."""
    return lambda files: write_tree(tmp_path / "project", files)
