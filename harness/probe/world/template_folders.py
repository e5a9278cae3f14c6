"""Finds a template in the project when the folder that should hold it is a placeholder, or is not here."""

from __future__ import annotations

import glob
import importlib
import os
from pathlib import Path
from typing import Any

from harness.probe.world.project import Project
from harness.probe.world.recorder import recorder
from harness.probe.world.switches import ANOTHER_VALUE

TEMPLATE_FOLDER = "the template folder "


def search_the_project(project: Project) -> None:
    jinja2: Any = importlib.import_module("jinja2")
    get_source = jinja2.FileSystemLoader.get_source

    def get_source_anywhere(loader: Any, environment: Any, template: str) -> Any:
        try:
            return get_source(loader, environment, template)
        except jinja2.TemplateNotFound:
            unknown = [path for path in map(Path, loader.searchpath) if _is_unknown(path, project)]
            folder = _only_folder_with(template, project) if unknown else None
            # A path of the deployment has to end in the name of the folder that stands for it.
            meant = [
                path for path in unknown if folder and (not path.is_absolute() or path.name == folder.name)
            ]
            if folder is None or not meant:
                raise
        recorder.faked.add(f"{TEMPLATE_FOLDER}{meant[0]}, by {folder.relative_to(project.root)}")
        return get_source(jinja2.FileSystemLoader(str(folder)), environment, template)

    jinja2.FileSystemLoader.get_source = get_source_anywhere


def _is_unknown(folder: Path, project: Project) -> bool:
    is_of_the_deployment = (
        folder.is_absolute() and not project.owns(str(folder)) and not os.path.isdir(folder)
    )
    return is_of_the_deployment or str(folder).startswith(ANOTHER_VALUE)


def _only_folder_with(template: str, project: Project) -> Path | None:
    """Nearest to the DAG folder. Where two could be meant, none is taken."""
    name = Path(template)
    if name.is_absolute() or ".." in name.parts:
        return None
    for top in (project.dag_folder, *project.dag_folder.parents):
        found = list(top.rglob(glob.escape(str(name))))
        if found or top == project.root:
            break
    return found[0].parents[len(name.parts) - 1] if len(found) == 1 else None
