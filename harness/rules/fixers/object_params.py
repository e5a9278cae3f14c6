"""
Reports objects in `params`, which must now be JSON.

https://github.com/apache/airflow/pull/41776
"""

import libcst as cst

from harness.rules.cst.arguments import Argument, entries_of
from harness.rules.cst.constructions import constructions, default_args_in
from harness.rules.own_arguments import is_own
from harness.rules.registry import python_fixer
from harness.rules.source import Source

TIME_TYPES = (
    "datetime.date",
    "datetime.datetime",
    "datetime.timedelta",
    "pendulum.datetime",
    "pendulum.duration",
)


@python_fixer(trigger=r"\bparams\b")
def report_objects(source: Source) -> None:
    tasks_and_dags = [made for made in constructions(source) if made.is_task or made.is_dag]
    owners = [made.arguments for made in tasks_and_dags if "params" not in made.intercepted]
    for params in filter(None, (each.get("params") for each in (*owners, *default_args_in(source)))):
        for entry in filter(_is_object, entries_of(params.module, params.value)):
            if is_own(source, entry):
                source.leftover(
                    entry.node,
                    f"`params[{entry.name!r}]` is an object, and Airflow 3 refuses params that are not JSON.",
                    f"Move it to the DAG's `user_defined_macros`, and write `{entry.name}` for "
                    f"`params.{entry.name}` in templates. For a callable, pass it in `op_kwargs`.",
                )


def _is_object(entry: Argument) -> bool:
    module, value = entry.module.value_of(entry.value)
    if not isinstance(value, cst.Call):
        return isinstance(value, cst.FunctionDef | cst.ClassDef | cst.Lambda)
    return any(name in TIME_TYPES or name.endswith("Hook") for name in module.lineage(value.func))
