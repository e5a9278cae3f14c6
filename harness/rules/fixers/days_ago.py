"""
Spells out `days_ago(n)`: midnight in UTC, n days back.

https://github.com/apache/airflow/pull/41496
"""

import libcst as cst

from harness.rules.cst.arguments import arguments_of
from harness.rules.registry import python_fixer
from harness.rules.source import Source

POSITIONS = ("n", "hour", "minute", "second", "microsecond")


@python_fixer(trigger="days_ago")
def spell_out(source: Source) -> None:
    for call in source.calls("days_ago"):
        given = arguments_of(source, call, POSITIONS)
        if not given.get("n") or any(argument.star for argument in call.args):
            continue
        code = f"{source.imported('pendulum', call)}.today({source.quoted('UTC')}).subtract(days=n)"
        if time := [f"{each.name}={each.name}" for each in given if each.name != "n"]:
            code += f".replace({', '.join(time)})"
        parts: dict[str, cst.CSTNode] = {each.name: each.value for each in given}
        source.replace(call, code, **parts)
        source.describe("Spelled out `days_ago` with pendulum")
        source.notice(
            "A date that `days_ago` gave still moves every day, as before. A fixed start date is "
            "safer: Airflow 3 stores a new version of the DAG whenever it changes."
        )
