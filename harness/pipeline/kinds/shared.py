"""A module or plugin, or a template or YAML file with several users."""

from harness.developer.fixers_first import draft
from harness.pipeline.kinds.definition import KindOfUnit, ProvedThroughUsers
from harness.records.units import UnitKind

KIND = KindOfUnit(UnitKind.SHARED, migrator=draft, prover=ProvedThroughUsers())
