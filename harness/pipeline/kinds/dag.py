"""A file that defines DAGs, with the templates and YAML that only it uses."""

from harness.developer.fixers_first import draft
from harness.pipeline.kinds.definition import KindOfUnit, ProvedByItself
from harness.qa.examiner import Examiner
from harness.records.units import UnitKind

KIND = KindOfUnit(UnitKind.DAG, migrator=draft, prover=ProvedByItself(Examiner.examine))
