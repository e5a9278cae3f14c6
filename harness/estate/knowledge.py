"""The tables in `knowledge.yaml`."""

from functools import cache
from pathlib import Path

import yaml

from harness.records.base import Record


class Line(Record):
    newest: str
    pythons: tuple[str, ...]


class Provider(Record):
    extra: str | None = None
    words: tuple[str, ...] = ()


class Knowledge(Record):
    releases: dict[str, Line]
    astro_runtime: dict[int, str]
    introduced: dict[str, tuple[str, ...]]
    last_seen: dict[str, tuple[str, ...]]
    providers: dict[str, Provider]
    built_in: dict[int, tuple[str, ...]]
    import_names: dict[str, str]
    tied_to_airflow: tuple[str, ...]


@cache
def knowledge() -> Knowledge:
    return Knowledge.model_validate(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()))
