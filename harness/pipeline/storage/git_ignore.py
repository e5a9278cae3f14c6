"""Keeps out of git all of a workspace that is derived, local, or a copy of the project."""

from harness.common import disk
from harness.pipeline.storage.workspace import Workspace

HEADING = "# dag-harness makes these again. Commit harness.yaml and state/."
IGNORED = (
    "/.harness/",
    "/sandbox/baseline/",
    "/sandbox/migrated/",
    "/sandbox/superseded/",
    "/sandbox/.last-written/",
    "/reports/batch-*/",
    "/reports/claims.md",
    "/reports/index.html",
)


def complete(workspace: Workspace) -> None:
    """Adds the missing lines to the workspace's `.gitignore`."""
    file, exports = workspace.root / ".gitignore", sorted(workspace.exports_in(workspace.root))
    content = file.read_bytes() if file.exists() else b""
    present = content.decode(errors="replace").splitlines()
    missing = [line for line in (*IGNORED, *map(_pattern_for, exports)) if line not in present]
    if missing:
        added = missing if HEADING in present else [HEADING, *missing]
        kept = content.rstrip(b"\r\n") + b"\n\n" if content else b""
        disk.write(file, kept + "\n".join([*added, ""]).encode(), file.stat() if content else None)


def _pattern_for(path: str) -> str:
    return "/" + "".join(f"\\{character}" if character in "\\*?[" else character for character in path)
