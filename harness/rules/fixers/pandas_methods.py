"""
Rewrites the methods and arguments that pandas removed, where another one does the same.

https://pandas.pydata.org/docs/whatsnew/v2.0.0.html#removal-of-prior-version-deprecations-changes
"""

import libcst as cst

from harness.rules.cst.arguments import arguments_of
from harness.rules.cst.tree import string_value
from harness.rules.cst.values import call_of, method_name
from harness.rules.library_objects import LibraryObjects, report_removed
from harness.rules.own_arguments import is_own, rename_argument
from harness.rules.registry import python_fixer
from harness.rules.source import Source
from harness.rules.support import with_imports

OPTIONS_OF_APPEND = frozenset({"ignore_index", "sort", "verify_integrity"})


@python_fixer(trigger="pandas")
def rename(source: Source) -> None:
    table = source.table("pandas")
    for node in source.references(*table["moved"]):
        old = source.name_of(node)
        source.replace(node, with_imports(source, table["moved"][old], node))
        source.describe(f"Replaced `{old}`")
    renamed = table["renamed"] | ({} if source.spec.pins_numpy_1 else table["renamed_in_2"])
    own = {function.name.value for function in source.tree.find(cst.FunctionDef)}
    for member in source.tree.find(cst.Attribute):
        old = member.attr.value
        if old in renamed.keys() - own and not _is_of_another_library(source, member):
            source.replace(member.attr, renamed[old])
            source.describe(f"`{old}` is now `{renamed[old]}`")
    for _, save in LibraryObjects(source).calls_of("save", "excel writer"):
        source.replace(save.attr, "close")
        source.describe("`ExcelWriter.save` is now `close`")


@python_fixer(trigger="pandas")
def rewrite_arguments(source: Source) -> None:
    table = source.table("pandas")
    for call in source.tree.find(cst.Call):
        if method_name(call) == "fillna":
            _name_the_fill(source, call, table["fill_methods"])
        if method_name(call) == "to_csv" and not source.spec.pins_numpy_1:
            for argument in arguments_of(source, call):
                if argument.name in table["keywords_in_2"] and is_own(source, argument):
                    rename_argument(source, argument, table["keywords_in_2"][argument.name])
                    source.describe(f"`{argument.name}` is now `{table['keywords_in_2'][argument.name]}`")


@python_fixer(trigger=r"\.append\(")
def concatenate(source: Source) -> None:
    objects = LibraryObjects(source)
    for call, append in objects.calls_of("append", "frame"):
        if not call.args or call.args[0].keyword or not objects.held_by(call.args[0].value, "frame"):
            continue
        options = [each.keyword.value for each in call.args[1:] if each.keyword]
        # A Series became a row, and `concat` would make it a column.
        adds_a_frame = all(
            _is_whole_frame(source, each.made_at) for each in objects.held_by(call.args[0].value, "frame")
        )
        if adds_a_frame and len(options) == len(call.args) - 1:
            parts: dict[str, cst.CSTNode] = dict(
                zip(options, (each.value for each in call.args[1:]), strict=True)
            )
            arguments = ", ".join(["[first, second]", *(f"{name}={name}" for name in options)])
            concat = f"{source.imported('pandas', call)}.concat({arguments})"
            source.replace(call, concat, first=append.value, second=call.args[0].value, **parts)
            source.describe("`append` is now `concat`")


@python_fixer(trigger=r"pandas|\.append\(.*ignore_index")
def report(source: Source) -> None:
    table, objects = source.table("pandas"), LibraryObjects(source)
    for member in source.tree.find(cst.Attribute):
        name = member.attr.value
        if name in table["removed"] and _is_method_of_a_frame(source, objects, member):
            report_removed(source, member, f"pandas 2 has no `{name}`.", table["removed"][name])
    for call in source.calls("pandas.read_csv", "pandas.read_table", "pandas.read_excel"):
        for argument in arguments_of(source, call):
            if proposal := table["removed_keywords"].get(argument.name):
                report_removed(source, call, f"pandas 2 takes no `{argument.name}`.", proposal)


def _name_the_fill(source: Source, call: cst.Call, methods: dict[str, str]) -> None:
    method = arguments_of(source, call).get("method")
    new = methods.get(string_value(method.value) or "") if method else None
    if method and new and method.node in call.args and all(each.keyword for each in call.args):
        source.remove(method.node)
        source.replace(cst.ensure_type(call.func, cst.Attribute).attr, new)
        source.describe(f"`fillna(method=...)` is now `{new}`")


def _is_of_another_library(source: Source, member: cst.Attribute) -> bool:
    """As `six.iteritems` is."""
    name = source.name_of(member)
    return name is not None and not name.startswith("pandas.")


def _is_whole_frame(source: Source, made_at: cst.CSTNode) -> bool:
    while isinstance(made_at, cst.Call) and isinstance(made_at.func, cst.Attribute):
        if source.name_of(made_at.func) or method_name(made_at) == "get_pandas_df":
            break
        made_at = source.value_of(made_at.func.value).node
    return isinstance(made_at, cst.Call) and not source.refers_to(made_at.func, "pandas.Series")


def _is_method_of_a_frame(source: Source, objects: LibraryObjects, member: cst.Attribute) -> bool:
    """Any other attribute may be a column, and an item may be a list."""
    call = call_of(source, member)
    if call is None:
        return isinstance(source.tree.parent(member), cst.Subscript) and bool(
            objects.held_by(member.value, "frame")
        )
    if member.attr.value == "append" and OPTIONS_OF_APPEND & {
        each.name for each in arguments_of(source, call)
    }:
        return True
    result_is_used = not isinstance(source.tree.parent(call), cst.Expr)
    return result_is_used and bool(objects.held_by(member.value, "frame"))
