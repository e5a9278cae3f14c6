"""
Imports a plugin's operators, hooks and sensors from its own file, not from Airflow's packages.

https://airflow.apache.org/docs/apache-airflow/stable/release_notes.html#plugins-no-longer-support-adding-executors-operators-hooks
"""

import re
from pathlib import PurePosixPath

import libcst as cst

from harness.rules.cst.names import Module
from harness.rules.moves import moves_for
from harness.rules.registry import python_fixer
from harness.rules.source import Source

PLUGIN_MEMBER = re.compile(r"airflow\.(operators|hooks|sensors|macros)(\.\w+)?\.(?P<name>\w+)")


@python_fixer(trigger=r"airflow\.(operators|hooks|sensors|macros)")
def import_from_plugin(source: Source) -> None:
    plugins = [
        path for path, text in source.files.items() if path.endswith(".py") and "AirflowPlugin" in text
    ]
    if not plugins:
        return
    for node in source.reads():
        old = source.name_of(node) or ""
        match = PLUGIN_MEMBER.fullmatch(old)
        if not match or moves_for(source).successor(old):
            continue
        for path in plugins:
            if home := _home(source, path, match["name"]):
                _reimport(source, node, home)
                source.describe(f"`{old}` is now `{home}`")
                break


def _home(source: Source, path: str, name: str) -> str | None:
    """The dotted name by which to import something that a plugin's file holds."""
    plugin = Module.read(path, source.files)
    bindings = plugin.scopes.lookup(name, plugin.tree.module) if plugin else []
    if not bindings:
        return None
    imported = bindings[0].imported
    if imported and not imported.startswith("."):
        return None if imported.startswith("airflow.") else imported
    return f"{_module_name(path)}.{name}"


def _module_name(path: str) -> str:
    """Airflow puts the plugins folder, like the DAG folder, on the import path."""
    parts = PurePosixPath(path.removesuffix(".py").removesuffix("/__init__")).parts
    roots = [index for index, part in enumerate(parts[:-1]) if part in ("plugins", "dags")]
    return ".".join(parts[roots[-1] + 1 :] if roots else parts[-1:])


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
