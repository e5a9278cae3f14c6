"""A requirements file that `layout.requirements` names."""

from collections.abc import Iterator

from harness.developer.fixers_first import draft
from harness.pipeline.kinds.definition import KindOfUnit, NotProved
from harness.records.layout import Layout
from harness.records.units import Unit, UnitKind


def find(files: list[str], layout: Layout) -> Iterator[Unit]:
    for path in layout.requirements:
        if path.endswith((".txt", ".in")) and path in files:
            yield Unit(path=path, kind=KIND.name, files=(path,))


KIND = KindOfUnit(
    UnitKind.REQUIREMENTS,
    migrator=draft,
    prover=NotProved(
        "installing", why="the target environment is built from harness.yaml, not from this file"
    ),
    find=find,
)
