"""An `.airflowignore` in a DAG folder. Both Airflows must load the same files with it."""

from collections.abc import Iterator

from harness.developer.fixers_first import draft
from harness.estate import paths
from harness.estate.discovery import ignore_files
from harness.pipeline.kinds.definition import KindOfUnit, ProvedByItself
from harness.qa.examiner import Examiner
from harness.records.layout import Layout
from harness.records.units import Unit, UnitKind


def find(files: list[str], layout: Layout) -> Iterator[Unit]:
    for path in ignore_files.among(files, layout.dags):
        yield Unit(path=path, kind=KIND.name, files=(path,), dag_folder=paths.holder(path, layout.dags))


KIND = KindOfUnit(UnitKind.IGNORE, migrator=draft, prover=ProvedByItself(Examiner.examine_listing), find=find)
