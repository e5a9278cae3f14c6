"""
Loads YAML DAGs with `load_yaml_dags`, the only entry that dag-factory 1.x has.

https://github.com/astronomer/dag-factory/pull/509
https://github.com/astronomer/dag-factory/pull/546
"""

import libcst as cst

from harness.rules.cst.arguments import arguments_of
from harness.rules.cst.values import method_name
from harness.rules.own_arguments import is_own, rename_argument
from harness.rules.registry import python_fixer
from harness.rules.source import Source

FACTORY = ("dagfactory.DagFactory", "dagfactory.dagfactory.DagFactory")
LOADER = "dagfactory.load_yaml_dags"
POSITIONS = ("config_filepath", "config", "default_args_config_path")


@python_fixer(trigger="DagFactory")
def replace_factory(source: Source) -> None:
    if source.imported_module("dagfactory"):
        return  # The project has a copy of its own.
    renames = source.table("dag_factory_arguments")
    for factory in source.calls(*FACTORY):
        holder = source.tree.parent(factory)
        names = source.scopes.uses_of_value(factory)
        receivers: list[cst.CSTNode] = [*names] or [factory]
        calls = [source.tree.parent(source.tree.parent(each)) for each in receivers]
        loads = [
            call for call in calls if isinstance(call, cst.Call) and method_name(call) == "generate_dags"
        ]
        if len(loads) != 1 or not all(method_name(call) in ("generate_dags", "clean_dags") for call in calls):
            source.leftover(
                factory,
                "dag-factory 1.x has no `DagFactory`.",
                "Call `load_yaml_dags(globals(), config_filepath=...)`, and take the DAGs from `globals()`.",
            )
            continue
        given = {
            f"_{renames.get(each.name, each.name)}_": each.value
            for each in arguments_of(source, factory, POSITIONS)
        }
        keywords = "".join(f", {name.strip('_')}={name}" for name in given)
        code = f"{source.imported(LOADER, factory)}(globals_dict=_globals_{keywords})"
        source.replace(loads[0], code, _globals_=loads[0].args[0].value, **given)
        if names:
            for step in (*calls, holder):
                if step is not loads[0]:
                    source.remove(source.tree.statement_of(step))
        source.describe("Replaced `DagFactory` with `load_yaml_dags`")


@python_fixer(trigger="load_yaml_dags")
def rename_arguments(source: Source) -> None:
    renames = {} if source.imported_module("dagfactory") else source.table("dag_factory_arguments")
    for call in source.calls(LOADER):
        for argument in arguments_of(source, call, ["", "", "default_args_config_path"]):
            if argument.name in renames and is_own(source, argument):
                rename_argument(source, argument, renames[argument.name])
                source.describe(f"Renamed `{argument.name}` to `{renames[argument.name]}`")
