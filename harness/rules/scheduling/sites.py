"""The places where a DAG gets its arguments."""

from dataclasses import dataclass

import libcst as cst

from harness.rules.arguments import Argument, Arguments, arguments_of, dag_calls
from harness.rules.names import Module, is_named
from harness.rules.source import Source
from harness.rules.tree import dotted, walk
from harness.rules.values import method_name

SCHEDULE_NAMES = ("schedule", "schedule_interval", "timetable")
POSITIONS = ("dag_id", "description", "schedule")
DECORATORS = ("decorators.dag", "sdk.dag", "models.dag.dag")


@dataclass(frozen=True)
class Site:
    module: Module
    call: cst.Call
    arguments: Arguments
    sets_defaults: bool = True
    """False where the arguments only add to those of an earlier `partial(DAG, ...)`."""

    @property
    def schedule(self) -> Argument | None:
        return self.arguments.get(*SCHEDULE_NAMES)

    @property
    def spread(self) -> cst.Arg | None:
        """The last `**` argument."""
        return next((each for each in reversed(self.call.args) if each.star == "**"), None)

    def governs(self, node: cst.CSTNode) -> bool:
        """Whether a node stands in this DAG's `with` block or function, or in an operator given `dag=`."""
        tree = self.module.tree
        holder = tree.parent(self.call)
        for outer in tree.ancestors(node):
            if isinstance(holder, cst.WithItem | cst.Decorator) and outer is tree.parent(holder):
                return True
            if isinstance(outer, cst.Call) and (dag := arguments_of(self.module, outer).get("dag")):
                return dag.module.value_of(dag.value).node is self.call
        return False


def sites_in(module: Module) -> list[Site]:
    calls = [call for call in dag_calls(module) if not _has_own_constructor(module, call.func)]
    sites = [Site(module, call, arguments_of(module, call, POSITIONS)) for call in calls]
    for call in module.tree.find(cst.Call):
        if _is_partial(module, call) or _initialises_dag(module, call):
            sites.append(Site(module, call, arguments_of(module, call)))
        elif _is_partial(*(earlier := module.value_of(call.func))):
            arguments = arguments_of(earlier.module, cst.ensure_type(earlier.node, cst.Call))
            arguments.extend(arguments_of(module, call, POSITIONS))
            sites.append(Site(module, call, arguments, sets_defaults=False))
    return sites


def bare_decorators(module: Module) -> list[cst.BaseExpression]:
    """Each `@dag` that has no parentheses."""
    written = (each.decorator for each in module.tree.find(cst.Decorator))
    return [each for each in written if module.refers_to(each, *DECORATORS)]


def is_editable(source: Source, argument: Argument) -> bool:
    return argument.node in source.tree.order


def _is_dag_class(module: Module, node: cst.CSTNode) -> bool:
    return any(is_named(name, "DAG", *DECORATORS) for name in module.lineage(node))


def _is_partial(module: Module, node: cst.CSTNode) -> bool:
    if (
        not isinstance(node, cst.Call)
        or not node.args
        or not module.refers_to(node.func, "functools.partial")
    ):
        return False
    return _is_dag_class(module, node.args[0].value)


def _initialises_dag(module: Module, call: cst.Call) -> bool:
    if method_name(call) != "__init__" or not (owner := module.tree.enclosing(call, cst.ClassDef)):
        return False
    bases = [base.value for base in owner.bases if _is_dag_class(module, base.value)]
    return bool(bases) and not _has_own_constructor(module, bases[0])


def _has_own_constructor(module: Module, name: cst.CSTNode) -> bool:
    """Such a subclass decides for itself what it hands on to `DAG`."""
    home, found = module.value_of(name)
    if not isinstance(found, cst.ClassDef):
        return False
    defines = any(
        isinstance(each, cst.FunctionDef) and dotted(each.name) == "__init__" for each in walk(found)
    )
    return defines or any(_has_own_constructor(home, base.value) for base in found.bases)
