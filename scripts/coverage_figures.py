"""Prints how much of the `ready` files ran on the target: python scripts/coverage_figures.py WORKSPACE..."""

import json
import subprocess
import sys
from collections import Counter
from typing import Any

FIGURES = {"changed_lines": "changed lines", "task_lines": "lines inside task code"}


def ready_proofs(workspace: str) -> list[dict[str, Any]]:
    command = [sys.executable, "-m", "harness", "status", "--json"]
    status = subprocess.run(command, cwd=workspace, stdout=subprocess.PIPE, check=True)
    return [unit["proof"] for unit in json.loads(status.stdout)["units"] if unit["state"] == "ready"]


def show(title: str, proofs: list[dict[str, Any]]) -> None:
    levels = Counter(proof["level"] for proof in proofs)
    print(
        f"{title}: {len(proofs)} ready", *(f"{number} {level}" for level, number in levels.items()), sep=", "
    )
    for field, name in FIGURES.items():
        ran, total = (sum(proof[field][part] for proof in proofs) for part in ("ran", "total"))
        share = f" ({ran / total:.1%})" if total else ""
        print(f"  {name} that ran: {ran} of {total}{share}")


def main(workspaces: list[str]) -> None:
    proofs = {workspace: ready_proofs(workspace) for workspace in workspaces}
    for workspace, found in proofs.items():
        show(workspace, found)
    if len(proofs) > 1:
        show("In all", [proof for found in proofs.values() for proof in found])


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
