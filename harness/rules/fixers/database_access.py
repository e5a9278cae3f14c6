"""
Counts DAG runs through the SDK, and reports every other use of the metadata database.

https://airflow.apache.org/docs/apache-airflow/stable/release_notes.html#restricted-metadata-database-access
"""

import libcst as cst

from harness.rules.context.flow import ContextFlow
from harness.rules.context.python import put
from harness.rules.cst.arguments import arguments_of
from harness.rules.cst.names import is_named
from harness.rules.cst.tree import dotted
from harness.rules.cst.values import call_of, method_name
from harness.rules.registry import python_fixer
from harness.rules.source import Source

FILTERS = {"dag_id": "dag_id=_dag_id_", "run_id": "run_ids=[_run_id_]", "state": "states=[_state_]"}


@python_fixer(trigger=r"\.find\(")
def count_runs(source: Source) -> None:
    flow = ContextFlow(source)
    for call in source.calls("DagRun.find"):
        arguments = arguments_of(source, call, ["dag_id", "run_id"])
        given = {each.name: each.value for each in arguments}
        is_simple = len(given) == len(call.args) and "dag_id" in given and given.keys() <= FILTERS.keys()
        names_several_dags = isinstance(given.get("dag_id"), cst.List)
        runs_on_import = not source.tree.enclosing(call, cst.FunctionDef)
        if not is_simple or names_several_dags or runs_on_import:
            continue
        if (counts := _counts(source, call)) is None:
            continue
        code = f"{flow.key_code('ti', call)}.get_dr_count({', '.join(FILTERS[name] for name in given)})"
        put(source, call, code, **{f"_{name}_": value for name, value in given.items()})
        for count in counts:
            source.replace(count, "_runs_", _runs_=count.args[0].value)
        source.describe("Replaced `DagRun.find` with `get_dr_count`")
        source.claim("In the runs that QA compared, the count is the same as before.")


def _counts(source: Source, runs: cst.CSTNode) -> list[cst.Call] | None:
    """The calls of `len` on these runs. None if more is asked of them than their number."""
    parent = source.tree.parent(runs)
    outer = source.tree.parent(parent)
    if isinstance(outer, cst.Call) and dotted(outer.func) in ("len", "bool"):
        return [outer] if dotted(outer.func) == "len" else []
    if isinstance(parent, cst.Assign):
        uses = [use for each in source.scopes.all if each.owner is parent for use in source.scopes.uses(each)]
        found: list[cst.Call] = []
        for use in uses:
            counts = _counts(source, use)
            if counts is None:
                return None
            found += counts
        return found if uses else None
    is_tested = getattr(parent, "test", None) is runs
    is_negated = isinstance(getattr(parent, "operator", None), cst.Not)
    return [] if is_tested or is_negated else None


@python_fixer(trigger="airflow|Variable|Connection|[sS]ession")
def report_queries(source: Source) -> None:
    """One finding for each function, at its first such use."""
    reported = set()
    for node in source.reads():
        name = source.name_of(node)
        if not name or not name.startswith("airflow.") or source.tree.enclosing(node, cst.Annotation):
            continue
        proposal = _proposal(source, node, name)
        function = source.tree.enclosing(node, cst.FunctionDef)
        if proposal and function not in reported and _is_used(source, node):
            reported.add(function)
            source.leftover(
                node,
                f"`{source.tree.code(node)}` needs the metadata database, which Airflow 3 closes to tasks.",
                proposal,
            )


def _proposal(source: Source, node: cst.CSTNode, name: str) -> str | None:
    """None if the name does not reach the database here."""
    groups = source.table("database")
    for group in groups:
        if is_named(name, *group["names"]):
            return str(group["proposal"])
    is_queried_row = is_named(name, *source.table("database_rows")) and _is_queried(source, node)
    return str(groups[-1]["proposal"]) if is_queried_row else None


def _is_queried(source: Source, node: cst.CSTNode) -> bool:
    call = source.tree.parent(source.tree.parent(node))
    return method_name(call) == "query" or dotted(getattr(call, "func", None)) in ("select", "delete")


def _is_used(source: Source, node: cst.CSTNode) -> bool:
    """Called, applied as a decorator, queried, or asked for a member that is no constant."""
    parent = source.tree.parent(node)
    if isinstance(parent, cst.Attribute):
        member = parent.attr.value
        return not member.isupper() and member not in source.table("harmless_members")
    if isinstance(parent, cst.Arg):
        return _is_queried(source, node)
    return isinstance(parent, cst.Decorator) or call_of(source, node) is not None
