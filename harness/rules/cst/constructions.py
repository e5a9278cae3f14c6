"""The calls that make a task, a hook or a DAG, and the classes that they make."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

import libcst as cst

from harness.rules.cst.arguments import Arguments, arguments_of, dag_calls, entries_of
from harness.rules.cst.names import MOST_HOPS, Definition, Module, is_named
from harness.rules.cst.tree import dotted, string_value

DECORATED = {
    "bash": "BashOperator",
    "docker": "DockerOperator",
    "external_python": "ExternalPythonOperator",
    "kubernetes": "KubernetesPodOperator",
    "virtualenv": "PythonVirtualenvOperator",
}


@dataclass
class Construction:
    module: Module
    call: cst.Call
    classes: list[str]
    """The dotted names of the classes outside the project that are made, or inherited from."""
    intercepted: set[str]
    """The parameters that the project's own constructor or function names, so that they get no further."""
    is_direct: bool
    """Whether it calls a class from outside the project, and is all that this class is given."""

    @cached_property
    def arguments(self) -> Arguments:
        return arguments_of(self.module, self.call)

    @property
    def is_task(self) -> bool:
        kinds = (name.endswith(("Operator", "Sensor")) for name in self.classes)
        return any(kinds) or self.arguments.get("task_id") is not None

    @property
    def is_dag(self) -> bool:
        return any(is_named(name, "DAG") for name in self.classes)

    def default_args(self) -> list[Arguments]:
        """Each dict that may apply: the call's own, and those of the file's DAGs and task groups."""
        return [*_inherited_defaults(self.module), *_defaults_of(self.arguments)]


@lru_cache(maxsize=1)
def _inherited_defaults(module: Module) -> list[Arguments]:
    dags = dag_calls(module)
    owners = [arguments_of(module, call) for call in (*dags, *module.calls("TaskGroup", "task_group"))]
    unseen = Arguments(complete=bool(dags) and all(each.complete for each in owners))
    return [unseen, *(found for each in owners for found in _defaults_of(each))]


def _defaults_of(arguments: Arguments) -> list[Arguments]:
    return [entries_of(each.module, each.value) for each in arguments if each.name == "default_args"]


def constructions(module: Module) -> Iterator[Construction]:
    for call in module.tree.find(cst.Call):
        callee = call.func
        if module.refers_to(callee, "functools.partial") and call.args:
            yield _construction(module, call, call.args[0].value, is_direct=False)
        elif decorated := _decorated(module, callee):
            yield Construction(module, call, [f"airflow.{decorated}"], set(), is_direct=False)
        elif owner := _inheriting_class(module, call):
            bases = [_construction(module, call, base.value, is_direct=False) for base in owner.bases]
            classes = [name for base in bases for name in base.classes]
            intercepted = {name for base in bases for name in base.intercepted}
            yield Construction(module, call, classes, intercepted, is_direct=False)
        elif isinstance(callee, cst.Attribute) and callee.attr.value == "partial":
            yield _construction(module, call, callee.value, is_direct=True)
        else:
            yield _construction(module, call, callee, is_direct=True)


def default_args_in(module: Module) -> list[Arguments]:
    """Every dict that is passed as `default_args`, or is named so, as one for other files would be."""
    passed = (each.value for each in module.tree.find(cst.Arg) if dotted(each.keyword) == "default_args")
    keyed = (
        each.value for each in module.tree.find(cst.DictElement) if string_value(each.key) == "default_args"
    )
    named = (each.value for each in module.scopes.all if each.value and _names_defaults(each.name))
    return [entries_of(module, value) for value in (*passed, *keyed, *named)]


def _names_defaults(name: str) -> bool:
    return "default" in name.lower() and name.lower().endswith("args")


def _construction(module: Module, call: cst.Call, callee: cst.CSTNode, is_direct: bool) -> Construction:
    wrapped = _wrapped(module, callee)
    if wrapped and not _wrapped(wrapped.module, wrapped.node):
        made = _construction(wrapped.module, call, wrapped.node, is_direct=False)
        intercepted = made.intercepted | _own_parameters(module, callee)
        return Construction(module, call, made.classes, intercepted, is_direct=False)
    is_own = isinstance(module.value_of(callee).node, cst.ClassDef | cst.FunctionDef)
    classes = [
        "airflow.DAG" if is_named(name, "decorators.dag", "sdk.dag") else name
        for name in module.lineage(callee)
    ]
    return Construction(module, call, classes, _own_parameters(module, callee), is_direct and not is_own)


def _wrapped(module: Module, callee: cst.CSTNode) -> Definition | None:
    """For a factory: the one thing that it calls with its own `**kwargs`."""
    home, factory = module.value_of(callee)
    if not isinstance(factory, cst.FunctionDef) or not factory.params.star_kwarg:
        return None
    kwargs = factory.params.star_kwarg.name
    bindings = home.scopes.lookup(kwargs.value, kwargs)
    holders = [home.tree.parent(use) for binding in bindings for use in home.scopes.uses(binding)]
    calls = [home.tree.parent(each) for each in holders if getattr(each, "star", "") == "**"]
    return Definition(home, calls[0].func) if len(calls) == 1 and isinstance(calls[0], cst.Call) else None


def _own_parameters(module: Module, callee: cst.CSTNode, hops: int = MOST_HOPS) -> set[str]:
    home, node = module.value_of(callee)
    if isinstance(node, cst.FunctionDef):
        return {each.name.value for each in (*node.params.params, *node.params.kwonly_params)}
    if not isinstance(node, cst.ClassDef) or not hops:
        return set()
    constructors = [
        each for each in node.body.body if isinstance(each, cst.FunctionDef) and each.name.value == "__init__"
    ]
    sources = [*constructors, *(base.value for base in node.bases)]
    return set().union(*(_own_parameters(home, each, hops - 1) for each in sources))


def _decorated(module: Module, callee: cst.CSTNode) -> str | None:
    """The operator behind `@task(...)` or `@task.docker(...)`."""
    name = module.name_of(callee) or ""
    if is_named(name, "decorators.task", "sdk.task"):
        return "PythonOperator"
    owner, _, kind = name.rpartition(".")
    return DECORATED.get(kind, "PythonOperator") if is_named(owner, "decorators.task", "sdk.task") else None


def _inheriting_class(module: Module, call: cst.Call) -> cst.ClassDef | None:
    """For `super().__init__(...)` and `Base.__init__(self, ...)`."""
    is_constructor = isinstance(call.func, cst.Attribute) and call.func.attr.value == "__init__"
    return module.tree.enclosing(call, cst.ClassDef) if is_constructor else None
