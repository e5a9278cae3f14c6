"""Puts lookups to an installed Airflow, inside its sandbox."""

from harness.qa.isolated_airflow import IsolatedAirflow
from harness.qa.lookups import Lookup, LookupResult
from harness.qa.question import Question
from harness.qa.secrecy import RuntimeValues


class StaticCheck:
    def __init__(self, airflow: IsolatedAirflow, values: RuntimeValues) -> None:
        self._airflow, self._values = airflow, values
        self.has_failed = False
        """Its process gave no answers, as when the import of a library ends it."""

    def answers_to(self, lookups: list[Lookup]) -> dict[Lookup, LookupResult]:
        distinct = tuple(dict.fromkeys(lookups))
        if not distinct:
            return {}
        observed = self._airflow.observe(Question(file=None, dag_folder=".", lookups=distinct), self._values)
        if observed.error or len(observed.answers) != len(distinct):
            self.has_failed = True
            return {}
        return dict(zip(distinct, observed.answers, strict=True))
