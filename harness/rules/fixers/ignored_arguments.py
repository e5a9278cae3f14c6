"""Drops the arguments that an operator of Airflow 1.10 ignored with a warning. Now they are an error."""

from harness.rules.cst.constructions import constructions
from harness.rules.moves import moves_for
from harness.rules.registry import python_fixer
from harness.rules.signatures import changes_for
from harness.rules.source import Source


@python_fixer(trigger="Operator|Sensor|Transfer")
def drop_ignored(source: Source) -> None:
    accepted = source.table("accepted_arguments")
    for made in constructions(source):
        # Backport providers have the signatures of Airflow 2.
        if not made.is_direct or not made.classes or ".providers." in (legacy := made.classes[0]):
            continue
        if not moves_for(source).successor(legacy):
            continue
        name = legacy.rpartition(".")[2]
        known = {*accepted.get(name, "").split(), *source.table("arguments_of_every_task").split()}
        known.update(*(change.renamed for change in changes_for(source, made)))
        known.update(source.table("arguments_of_every_sensor").split() if "Sensor" in name else ())
        for argument in made.arguments if name in accepted or name == "DummyOperator" else ():
            if argument.name not in known and argument.node in made.call.args:
                source.remove(argument.node)
                source.describe(f"Removed `{argument.name}` from `{name}`")
                source.notice(
                    f"`{name}` never used `{argument.name}`. If it was meant to do something, it did not."
                )
