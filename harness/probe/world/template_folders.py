"""Finds a template in the project when the folder that should hold it is a placeholder."""

from __future__ import annotations

import glob
import importlib
from pathlib import Path
from typing import Any

from harness.probe.world.project import Project
from harness.probe.world.recorder import recorder
from harness.probe.world.switches import ANOTHER_VALUE


def search_the_project(project: Project) -> None:
    jinja2: Any = importlib.import_module("jinja2")
    get_source = jinja2.FileSystemLoader.get_source

    def get_source_anywhere(loader: Any, environment: Any, template: str) -> Any:
        try:
            return get_source(loader, environment, template)
        except jinja2.TemplateNotFound:
            unknown = [str(path) for path in loader.searchpath if str(path).startswith(ANOTHER_VALUE)]
            folder = _only_folder_with(template, project) if unknown else None
            if folder is None:
                raise
        recorder.faked.add(f"the template folder {unknown[0]}, by {folder.relative_to(project.root)}")
        return get_source(jinja2.FileSystemLoader(str(folder)), environment, template)

    jinja2.FileSystemLoader.get_source = get_source_anywhere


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
