"""Chooses the isolation for DAG code, and proves that it holds before any DAG code runs."""

import functools
import sys

from harness.records.errors import SetupError
from harness.records.runtime import Isolation
from harness.runtime.sandboxes import Bubblewrap, Landlock, Sandbox, SandboxExec
from harness.runtime.self_check import check_isolation

__all__ = ["Sandbox", "choose_sandbox"]

BACKENDS = {backend.name: backend for backend in (Bubblewrap, Landlock, SandboxExec)}
AUTOMATIC = {"linux": ("bubblewrap", "landlock"), "darwin": ("sandbox-exec",)}
ADVICE = (
    "Install bubblewrap (`apt install bubblewrap` or `dnf install bubblewrap`), or use a Linux kernel with "
    "Landlock. If you are in a container that holds no secrets and has no network worth protecting, "
    "set `isolation: none` in harness.yaml, or give `check` --no-isolation."
)


@functools.cache
def choose_sandbox(isolation: Isolation) -> Sandbox:
    if isolation == "none":
        return Sandbox()
    reasons = []
    names = AUTOMATIC.get(sys.platform, ()) if isolation == "auto" else (isolation,)
    for name in names:
        sandbox = BACKENDS[name]()
        try:
            check_isolation(sandbox)
        except SetupError as error:
            reasons.append(f"  {name}: {error}")
        else:
            return sandbox
    raise SetupError("\n".join(["DAG code cannot be isolated on this machine.", *reasons, ADVICE]))
