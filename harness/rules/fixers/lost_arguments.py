"""
Reports an argument that a class no longer takes, and that no rule could convert.

https://github.com/apache/airflow/pull/41761
"""

from harness.rules.cst.constructions import constructions
from harness.rules.own_arguments import is_own
from harness.rules.registry import python_fixer
from harness.rules.source import Source


@python_fixer(trigger="Operator|Sensor|Hook")
def report_lost(source: Source) -> None:
    for made in constructions(source):
        for name in (each.rpartition(".")[2] for each in made.classes if each.startswith("airflow.")):
            lost = set(source.table("lost_arguments").get(name, "").split()) - made.intercepted
            for argument in made.arguments:
                if argument.name in lost:
                    source.leftover(
                        argument.node if is_own(source, argument) else made.call,
                        f"`{name}` no longer takes `{argument.name}`.",
                        source.table("argument_advice").get(argument.name)
                        or f"Pass what replaced `{argument.name}`. The provider's changelog names it.",
                    )
