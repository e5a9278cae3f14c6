"""What an `xcom_pull` needs in order to return on Airflow 3 what it returned before."""

from dataclasses import dataclass, field
from functools import cached_property

import libcst as cst

from harness.rules.context.tasks import DeclaredTask, tasks_in
from harness.rules.cst.arguments import Argument, Arguments, arguments_of
from harness.rules.cst.names import Module
from harness.rules.cst.tree import dotted
from harness.rules.cst.values import method_name, modules_with, possible_values, sole_string
from harness.rules.document import Document

POSITIONS = ("task_ids", "dag_id", "key", "include_prior_dates")
COLLECTIONS = (cst.List, cst.Tuple, cst.Set, cst.ListComp, cst.SetComp, cst.GeneratorExp)
COLLECTORS = ("list", "sorted", "tuple", "range", "task_ids", "get_direct_relative_ids", "keys")


@dataclass
class PullPlan:
    summary: str = ""
    added: dict[str, str] = field(default_factory=dict)
    """Keyword arguments, as code in single quotes."""
    as_list: bool = False
    """The one task id becomes a list."""
    without_none: bool = False
    from_any_task: bool = False
    objection: tuple[str, str] | None = None

    @property
    def only_drops_none(self) -> bool:
        return self.without_none and not self.as_list


class PullPlanner:
    def __init__(self, document: Document) -> None:
        self._document = document

    def plan(self, module: Module, call: cst.Call) -> PullPlan | None:
        arguments = arguments_of(module, call, POSITIONS)
        if not arguments.complete:
            return None
        if _is_set(arguments, "include_prior_dates") and _names_other_dag(module, arguments):
            return self._objection("other_dag")
        key = arguments.get("key")
        if key and not _is_set(arguments, "key"):
            return self._objection("any_key")
        if _is_set(arguments, "task_ids"):
            return self._from_named_tasks(arguments)
        key_text = sole_string(key.module, key.value) if key else None
        return self._from_unnamed_task(module, call, arguments, key_text)

    def _from_named_tasks(self, arguments: Arguments) -> PullPlan | None:
        given = arguments.get("task_ids")
        assert given
        looks_back = _is_set(arguments, "include_prior_dates")
        indexes = arguments.get("map_indexes")
        if _is_several(given) or (indexes and _is_several(indexes)):
            if self._document.legacy >= (2,):  # 1.10 had None in these places too.
                return PullPlan("Left out the tasks that pushed nothing", without_none=True)
            if looks_back and not indexes:
                return PullPlan("Pulled only the latest XCom", {"map_indexes": "-1"})
            return None
        if indexes:
            return None
        name = (sole_string(given.module, given.value) or "").rpartition(".")[2]
        if any(task.is_mapped and task.name == name for task in self._tasks):
            return PullPlan(
                f"Pulled from the mapped task `{name}` as a list", as_list=True, without_none=True
            )
        if _is_set(arguments, "default") or looks_back:
            return PullPlan(
                "Asked for the one value, so that `default` and `include_prior_dates` hold",
                {"map_indexes": "-1"},
            )
        return None

    def _from_unnamed_task(
        self, module: Module, call: cst.Call, arguments: Arguments, key: str | None
    ) -> PullPlan | None:
        pushers = self._pushers(key) if key else set()
        puller = module.tree.enclosing(call, cst.FunctionDef)
        reads_own_push = puller is not None and pushers == {puller}
        if reads_own_push:
            return None
        if {each.name for each in arguments} - {"task_ids", "key", "default"}:
            return self._objection("any_task")
        tasks = [task for task in self._tasks if task.function in pushers]
        is_plain = len(pushers) == len(tasks) == 1 and not tasks[0].may_be_grouped and not tasks[0].is_mapped
        if is_plain and tasks[0].name and not arguments.get("task_ids", "default"):
            return PullPlan(f"Named the task that pushes `{key}`", {"task_ids": f"'{tasks[0].name}'"})
        return PullPlan("Pulled from whichever task pushed last", from_any_task=True)

    def _pushers(self, key: str) -> set[cst.CSTNode | None]:
        """The functions that push this key, or one that the code does not show."""
        pushers: set[cst.CSTNode | None] = set()
        for module in modules_with(self._document.job.files, "xcom_push"):
            for call in module.tree.find(cst.Call):
                if method_name(call) != "xcom_push":
                    continue
                pushed = arguments_of(module, call, ["key"]).get("key")
                if pushed and sole_string(pushed.module, pushed.value) in (key, None):
                    pushers.add(module.tree.enclosing(call, cst.FunctionDef))
        return pushers

    def _objection(self, name: str) -> PullPlan:
        message, proposal = self._document.table("xcom_objections")[name]
        return PullPlan(objection=(message, proposal))

    @cached_property
    def _tasks(self) -> list[DeclaredTask]:
        return tasks_in(self._document)


def _is_set(arguments: Arguments, name: str) -> bool:
    given = arguments.get(name)
    unset = "false" if name == "include_prior_dates" else "none"
    return given is not None and (dotted(given.value) or "").lower() != unset


def _names_other_dag(module: Module, arguments: Arguments) -> bool:
    given = arguments.get("dag_id")
    if not given or not _is_set(arguments, "dag_id"):
        return False
    return not module.tree.code(given.value).endswith(".dag_id")


def _is_several(argument: Argument) -> bool:
    return all(_is_collection(value.node) for value in possible_values(argument.module, argument.value))


def _is_collection(node: cst.CSTNode) -> bool:
    match node:
        case cst.Call(func=cst.Name(name) | cst.Attribute(attr=cst.Name(name))):
            return _names_a_collection(name)
        case cst.Attribute(attr=cst.Name(name)):
            return _names_a_collection(name)
    return isinstance(node, COLLECTIONS)


def _names_a_collection(name: str) -> bool:
    return name in COLLECTORS or name.endswith("_task_ids")
