import pytest

from tests.support.agents import connect, server
from tests.support.workspaces import write_tree

__all__ = ["connect", "server"]

SLOWEST = ("test_ground_truth.py", "test_shipped_tickets.py", "test_cases.py", "test_example_dags.py")


def pytest_collection_modifyitems(items):
    """They start first, so that the suite does not end with one core idle."""
    items.sort(key=lambda item: item.path.name not in SLOWEST)


@pytest.fixture
def tree(tmp_path):
    """Writes files into a fresh project, and returns its root."""
    return lambda files: write_tree(tmp_path / "project", files)
