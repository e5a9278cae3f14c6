"""
Keeps the numbers that pendulum gave the weekdays before version 3, and follows its renames.

https://github.com/python-pendulum/pendulum/issues/819
"""

import libcst as cst

from harness.rules.cst.tree import string_value, walk
from harness.rules.cst.values import index_of, possible_values
from harness.rules.library_objects import LibraryObjects
from harness.rules.registry import python_fixer
from harness.rules.source import Source
from harness.rules.support import with_imports

FIRST_WITH_PENDULUM_3 = (2, 8, 1)


@python_fixer(trigger="pendulum")
def rename(source: Source) -> None:
    if source.legacy >= FIRST_WITH_PENDULUM_3:
        return
    table = source.table("pendulum")
    for node in source.references(*table["renamed"], *table["removed"]):
        old = str(source.name_of(node))
        if old in table["removed"]:
            source.leftover(node, f"pendulum 3 has no `{old}`.", table["removed"][old])
        else:
            new = with_imports(source, table["renamed"][old], node)
            source.replace(node, new)
            source.describe(f"`{old}` is now `{new}`")


@python_fixer(trigger=r"day_of_week|\.(next|previous)\(\d")
def keep_weekdays(source: Source) -> None:
    if source.legacy >= FIRST_WITH_PENDULUM_3:
        return
    objects, weekdays = LibraryObjects(source), source.table("pendulum")["weekdays"]
    for member in source.tree.find(cst.Attribute):
        name, user = member.attr.value, source.tree.parent(member)
        if name not in ("day_of_week", "next", "previous") or not _is_moment(source, objects, member.value):
            continue
        if name == "day_of_week":
            _keep_number(source, member, [f"pendulum.{day}" for day in weekdays])
        elif isinstance(user, cst.Call) and user.args and isinstance(user.args[0].value, cst.Integer):
            day = weekdays[user.args[0].value.evaluated_value % len(weekdays)]
            source.replace(user.args[0].value, f"{source.imported('pendulum', user)}.{day}")
            source.describe(f"Named the weekday of `{name}`")


def _keep_number(source: Source, day_of_week: cst.Attribute, constants: list[str]) -> None:
    """The constants moved with it, so a test for one of them is right as it is."""
    user = source.tree.parent(day_of_week)
    test = source.tree.parent(user) if isinstance(user, cst.ComparisonTarget) else user
    if not source.references(*constants):
        needs_brackets = isinstance(user, cst.BinaryOperation | cst.UnaryOperation | cst.Attribute)
        number = "(moment.isoweekday() % 7)" if needs_brackets else "moment.isoweekday() % 7"
        source.replace(day_of_week, number, moment=day_of_week.value)
        source.describe("`day_of_week` still counts from Sunday")
    elif not _asks_for_a_constant(source, test, constants):
        source.leftover(
            day_of_week,
            "`day_of_week` and pendulum's weekdays now count from Monday, and counted from Sunday.",
            "For the old number write `isoweekday() % 7`. "
            "Or test with `==` or `in` against `pendulum.MONDAY` and the like.",
        )


def _asks_for_a_constant(source: Source, test: cst.CSTNode, constants: list[str]) -> bool:
    if not isinstance(test, cst.Comparison):
        return False
    target = test.comparisons[0]
    sides = [source.value_of(side) for side in (test.left, target.comparator)]
    names_one = any(module.refers_to(part, *constants) for module, side in sides for part in walk(side))
    return names_one and isinstance(target.operator, cst.Equal | cst.NotEqual | cst.In | cst.NotIn)


def _is_moment(source: Source, objects: LibraryObjects, node: cst.BaseExpression) -> bool:
    """pandas has a `day_of_week` too, which always counted from Monday."""
    if objects.held_by(node, "moment"):
        return True
    keeping = source.table("library_objects")["members"]["moment"]
    names = []
    for _, value in [(source, node), *possible_values(source, node)]:
        match value:
            case cst.Call(func=cst.Attribute(value=owner, attr=cst.Name(method))) if method in keeping:
                return _is_moment(source, objects, owner)
            case cst.Name(name) | cst.Attribute(attr=cst.Name(name)):
                names.append(name)
            case cst.Subscript():
                names.append(string_value(index_of(value)) or "")
    return any(name in source.table("pendulum")["context_dates"] for name in names)
