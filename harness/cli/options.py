"""Options that several commands share."""

import os
from enum import StrEnum
from typing import Annotated

import typer

CORES = os.cpu_count() or 1


class EngineName(StrEnum):
    RULES = "rules"
    CLAUDE = "claude"


Jobs = Annotated[int, typer.Option(min=1, help="How many DAGs to work on at once.")]
EngineChoice = Annotated[EngineName | None, typer.Option(help="Overrides `engine` in harness.yaml.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
