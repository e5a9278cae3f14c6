"""Imports a plugin's operators, hooks and sensors from its own file. Airflow 1.10 lent them its namespace."""

import re
from pathlib import PurePosixPath

import libcst as cst

from harness.rules.cst.names import Module
from harness.rules.moves import moves_for
from harness.rules.registry import python_fixer
from harness.rules.source import Source

LENT = re.compile(r"airflow\.(operators|hooks|sensors|macros)(\.\w+)?\.(?P<name>\w+)")


@python_fixer(trigger=r"airflow\.(operators|hooks|sensors|macros)")
def import_from_plugin(source: Source) -> None:
    plugins = [
        path for path, text in source.files.items() if path.endswith(".py") and "AirflowPlugin" in text
    ]
    for node in source.reads() if plugins else ():
        match = LENT.fullmatch(old := source.name_of(node) or "")
        if match and not moves_for(source).successor(old):
            homes = (_home(source, path, match["name"]) for path in plugins)
            if home := next(filter(None, homes), None):
                _reimport(source, node, home)
                source.describe(f"`{old}` is now `{home}`")


def _home(source: Source, path: str, name: str) -> str | None:
    plugin = Module.read(path, source.files)
    for binding in plugin.scopes.lookup(name, plugin.tree.module) if plugin else ():
        if binding.imported and not binding.imported.startswith("."):
            return None if binding.imported.startswith("airflow.") else binding.imported
        # Airflow puts the plugins folder, like the DAG folder, on the import path.
        parts = PurePosixPath(path.removesuffix(".py").removesuffix("/__init__")).parts
        roots = [index for index, part in enumerate(parts[:-1]) if part in ("plugins", "dags")]
        return ".".join([*parts[roots[-1] + 1 if roots else -1 :], name])
    return None


def _reimport(source: Source, node: cst.BaseExpression, home: str) -> None:
    if not isinstance(node, cst.Name):
        source.replace(node, source.imported(home, node))
        return
    module, _, name = home.rpartition(".")
    for binding in source.scopes.reaching(node):
        if binding.imported and binding.node not in source.rewrite.removed:
            clause = name if name == binding.name else f"{name} as {binding.name}"
            source.insert_after(binding.owner, f"from {module} import {clause}")
            source.remove(binding.node)
