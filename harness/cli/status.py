import json
from itertools import groupby
from pathlib import Path

from harness.cli.options import AsJson


def status(as_json: AsJson = False) -> None:
    """Show the state of every unit, and what blocks the rest."""
    from harness.cli.terminal import say, show, show_root_causes, show_tally, show_unit
    from harness.pipeline.dossiers import all_dossiers
    from harness.pipeline.intake import read_board
    from harness.pipeline.workspace import Workspace
    from harness.reporting.root_causes import rank

    dossiers = all_dossiers(read_board(Workspace(Path.cwd()), say))
    if as_json:
        units = [
            {
                "path": dossier.unit.path,
                "batch": dossier.batch,
                "state": dossier.state,
                "kind": dossier.unit.kind,
                "causes": [cause.model_dump() for cause in dossier.causes],
                "coverage": dossier.evidence.coverage.model_dump() if dossier.evidence else None,
            }
            for dossier in dossiers
        ]
        roots = [{"root": cause.root, "paths": list(cause.paths)} for cause in rank(dossiers)]
        print(json.dumps({"version": 1, "units": units, "root_causes": roots}, indent=2))
        return
    for batch, members in groupby(dossiers, key=lambda dossier: dossier.batch):
        show(f"Batch {batch}", "bold")
        for dossier in members:
            show_unit(dossier)
    show()
    show_tally(dossier.state for dossier in dossiers)
    show_root_causes(dossiers)
