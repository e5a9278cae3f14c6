import pytest


@pytest.fixture
def tree(tmp_path):
    """Writes files into a fresh project, and returns its root."""

    def write(files):
        root = tmp_path / "project"
        for name, content in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return root

    return write
