"""What inference knows about Airflow's releases and packages, from `tables.yaml`."""

from functools import cache
from pathlib import Path

import yaml

from harness.records.base import Record


class Provider(Record):
    extra: str | None = None
    words: tuple[str, ...] = ()
    in_code: tuple[str, ...] = ()


class InferenceTables(Record):
    astro_runtime: dict[int, str]
    introduced: dict[str, tuple[str, ...]]
    last_seen: dict[str, tuple[str, ...]]
    providers: dict[str, Provider]
    built_in: dict[int, tuple[str, ...]]
    import_names: dict[str, str]
    usual_imports: tuple[str, ...]
    brought_until: dict[str, tuple[str, ...]]
    databases: tuple[str, ...]
    tools: tuple[str, ...]


@cache
def tables() -> InferenceTables:
    return InferenceTables.model_validate(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()))
