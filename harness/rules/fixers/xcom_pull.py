"""
Keeps what `xcom_pull` returns: Airflow 3 searches fewer tasks, and shapes its answer differently.

https://airflow.apache.org/docs/apache-airflow/stable/release_notes.html#behaviour-change-in-xcom-pull
"""

import re

import libcst as cst

from harness.rules.context.jinja import Tag, Template
from harness.rules.context.python import in_style, statement_code
from harness.rules.context.templates import template_fixers
from harness.rules.context.xcoms import POSITIONS, PullPlan, PullPlanner
from harness.rules.cst.arguments import arguments_of
from harness.rules.cst.names import Module
from harness.rules.cst.tree import dotted
from harness.rules.cst.values import method_name
from harness.rules.document import Document
from harness.rules.registry import python_fixer
from harness.rules.source import Source
from harness.rules.support import in_support_function

DROPS_NONE = re.compile(r"is not None|filter\(None|\| *(reject|select)")


@python_fixer(trigger="xcom_pull")
def in_python(source: Source) -> None:
    planner = PullPlanner(source)
    for call in source.tree.find(cst.Call):
        if method_name(call) != "xcom_pull" or in_support_function(source, call):
            continue
        if not (plan := planner.plan(source, call)):
            continue
        if plan.objection:
            source.leftover(call, *plan.objection)
        elif not (plan.only_drops_none and _copes_with_none(source, call)):
            _rewrite_call(source, call, plan)
            _report(source, plan)


def _copes_with_none(source: Source, call: cst.Call) -> bool:
    """Code that unpacks the answer counted on a value from every task."""
    parent = source.tree.parent(call)
    unpacks = isinstance(parent, cst.Assign) and isinstance(parent.targets[0].target, cst.Tuple | cst.List)
    return unpacks or bool(DROPS_NONE.search(statement_code(source, call)))


def _rewrite_call(source: Source, call: cst.Call, plan: PullPlan) -> None:
    arguments = arguments_of(source, call, POSITIONS)
    for name, value in plan.added.items():
        source.add_argument(call, name, in_style(source, call, value))
    if plan.as_list and (given := arguments.get("task_ids")):
        source.replace(given.value, "[_id_]", _id_=given.value)
    if plan.without_none:
        outer = source.tree.parent(source.tree.parent(call))
        whole = outer if isinstance(outer, cst.Call) and dotted(outer.func) == "list" else call
        source.replace(whole, "[value for value in _pull_ if value is not None]", _pull_=call)
    if plan.from_any_task:
        kept = {f"_{each.name}_": each.value for each in arguments if each.name != "task_ids"}
        passed = "".join(f", {name.strip('_')}={name}" for name in kept)
        ti = cst.ensure_type(call.func, cst.Attribute).value
        source.replace(call, f"latest_xcom(_ti_{passed})", _ti_=ti, **kept)


def in_templates(document: Document, templates: list[Template]) -> None:
    planner = PullPlanner(document)
    for template in templates:
        for tag, index in template.variables():
            last = tag.closing(index + 3) if tag.attributes(index) == ["xcom_pull"] else None
            if not last:
                continue
            # The arguments of a Jinja call read as Python.
            module = Module.read("tag.py", {"tag.py": tag.text(index, last)})
            calls = module.tree.find(cst.Call) if module else []
            plan = planner.plan(module, calls[0]) if module and calls else None
            if not plan:
                continue
            if plan.objection:
                document.leftover(template.line_of(tag.tokens[index]), *plan.objection)
            elif not (plan.only_drops_none and DROPS_NONE.search(tag.text(last))):
                _rewrite_tag(tag, index, last, plan)
                _report(document, plan)


def _rewrite_tag(tag: Tag, first: int, last: int, plan: PullPlan) -> None:
    opening = first + 3
    values = [token.value for token in tag.tokens]
    ids = values.index("task_ids", opening) + 2 if "task_ids" in values[opening:last] else opening + 1
    separator = "" if tag.value(last - 1) in "(," else ", "
    for name, value in plan.added.items():
        tag.append(last - 1, f"{separator}{name}={value}")
    if plan.as_list:
        tag.append(ids - 1, "[")
        tag.append(ids, "]")
    if plan.without_none:
        is_subscripted = tag.value(last + 1) in (".", "[")
        left, right = ("(", ")") if is_subscripted else ("", "")
        tag.replace(first, first, left + tag.value(first))
        tag.append(last, f" | reject('none') | list{right}")
    if plan.from_any_task:
        start = f"latest_xcom({tag.value(first)}"
        passes_none = tag.value(ids).lower() == "none" and tag.value(ids + 1) == ","
        has_arguments = last > opening + 1
        if passes_none:
            tag.replace(first, ids + 1, f"{start},")
        else:
            tag.replace(first, opening, f"{start}, " if has_arguments else start)


def _report(document: Document, plan: PullPlan) -> None:
    document.describe(plan.summary)
    document.claim("In the runs that QA compared, the tasks that pull give the same results as before.")


in_strings, in_files = template_fixers("xcom_pull", in_templates)
