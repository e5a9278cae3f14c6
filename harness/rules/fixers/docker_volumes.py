"""
Turns the `volumes` of a DockerOperator, as `docker run -v` writes them, into `mounts`.

https://github.com/apache/airflow/pull/15843
"""

import re

import libcst as cst

from harness.rules.cst.constructions import constructions
from harness.rules.cst.names import is_named
from harness.rules.cst.tree import string_value
from harness.rules.own_arguments import rename_argument
from harness.rules.registry import python_fixer
from harness.rules.source import Source

VOLUME = re.compile(r"(?P<source>[^:{]+):(?P<target>[^:{]+)(?::(?P<mode>ro|rw))?")


@python_fixer(trigger=r"(?s)Docker.*\bvolumes\b")
def to_mounts(source: Source) -> None:
    for made in constructions(source):
        is_docker = any(is_named(name, "DockerOperator", "DockerSwarmOperator") for name in made.classes)
        if not is_docker or "volumes" in made.intercepted:
            continue
        volumes = made.arguments.get("volumes")
        if not volumes or volumes.node not in made.call.args or not isinstance(volumes.value, cst.List):
            continue
        matches = {
            each.value: VOLUME.fullmatch(string_value(each.value) or "") for each in volumes.value.elements
        }
        if all(matches.values()):
            rename_argument(source, volumes, "mounts")
            for node, match in matches.items():
                source.replace(node, _mount(source, node, match.groupdict() if match else {}))
            source.describe("`volumes` is now `mounts`")
            source.notice(
                "Docker created a missing host folder for a volume. For a bind mount it must exist."
            )


def _mount(source: Source, at: cst.CSTNode, volume: dict[str, str]) -> str:
    kind = "bind" if volume["source"].startswith("/") else "volume"
    named = {"source": volume["source"], "target": volume["target"], "type": kind}
    arguments = [f"{name}={source.quoted(value)}" for name, value in named.items()]
    read_only = ["read_only=True"] if volume["mode"] == "ro" else []
    return f"{source.imported('docker.types.Mount', at)}({', '.join(arguments + read_only)})"
