"""
Has a connection commit the writes that SQLAlchemy 1 committed by itself, in forms that it knows too.

https://sqlalchemy.org/docs/20/changelog/migration_20.html
"""

import re

import libcst as cst

from harness.records.units import UnitKind
from harness.rules.cst.tree import walk
from harness.rules.cst.values import call_of, mentions_of, method_name, possible_values
from harness.rules.library_objects import LibraryObjects
from harness.rules.registry import python_fixer
from harness.rules.source import Source

ONLY_READS = re.compile(
    r"""\W*(?:\w+\.)?(?:text\(\s*)?(?:[frFR]*["']+\s*)?(?:select|show)\b""", re.IGNORECASE
)
AUTOCOMMIT = "AUTOCOMMIT"
HOW_TO_COMMIT = (
    "Put each write inside `with connection.begin():`, with no statement before it outside one, "
    'or connect with `engine.connect().execution_options(isolation_level="AUTOCOMMIT")`.'
)


@python_fixer(trigger=r"\.connect\(")
def commit_writes(source: Source) -> None:
    objects = LibraryObjects(source)
    for connect, callee in objects.calls_of("connect", "engine"):
        if not _commits_by_itself(source, objects, connect, callee):
            _commit(source, connect, callee, _uses_of(source, objects, connect))


def _commits_by_itself(
    source: Source, objects: LibraryObjects, connect: cst.Call, callee: cst.Attribute
) -> bool:
    """Or was written for SQLAlchemy 2 already."""
    engines = [each.made_at for each in objects.held_by(callee.value, "engine")]
    configured = [*engines, source.tree.parent(source.tree.parent(connect))]
    code = "".join(source.tree.code(each) for each in configured if isinstance(each, cst.Call))
    return AUTOCOMMIT in code or "future=True" in code


def _uses_of(source: Source, objects: LibraryObjects, connect: cst.Call) -> list[cst.CSTNode]:
    """The expressions that hold this connection."""
    candidates = [*source.reads(), *source.tree.find(cst.Call)]
    return [node for node in candidates if _comes_from(objects, node, connect)]


def _comes_from(objects: LibraryObjects, node: cst.CSTNode, connect: cst.Call) -> bool:
    for each in objects.held_by(node, "connection"):
        match each.made_at:
            case cst.Call(func=cst.Attribute(value=owner, attr=cst.Name("execution_options"))):
                if owner is not node and _comes_from(objects, owner, connect):
                    return True
            case made_at if made_at is connect:
                return True
    return False


def _commit(source: Source, connect: cst.Call, callee: cst.Attribute, uses: list[cst.CSTNode]) -> None:
    members = [source.tree.parent(use) for use in uses]
    calls = [
        call for member in members if isinstance(member, cst.Attribute) and (call := call_of(source, member))
    ]
    methods = [method_name(call) for call in calls]
    if "commit" in methods or any(AUTOCOMMIT in source.tree.code(call) for call in calls):
        return
    executions = [call for call in calls if method_name(call) in ("execute", "exec_driver_sql", "scalar")]
    begins = [call for call in calls if method_name(call) == "begin"]
    outside = [call for call in executions if not any(_is_inside(source, call, begin) for begin in begins)]
    is_handed_on = any(_is_handed_on(source, use) for use in uses)
    # pandas commits its own writes, unless a query has begun a transaction before.
    pandas_writes = any(method_name(_receiving_call(source, use)) == "to_sql" for use in uses)
    writes = [call for call in outside if pandas_writes or not _only_reads(source, call)]
    if (begins and outside) or (is_handed_on and not begins and not writes):
        message = "SQLAlchemy 2 does not commit what is executed on this connection outside a transaction."
        source.leftover(connect, message, HOW_TO_COMMIT)
    elif writes and _is_all_of_the_block(source, connect, executions):
        source.replace(callee.attr, "begin")
        source.describe("`engine.connect` is now `engine.begin`, which commits")
    elif writes:
        option = f"execution_options(isolation_level={source.quoted(AUTOCOMMIT)})"
        source.replace(connect, f"connection.{option}", connection=connect)
        source.describe("The connection commits each statement, as it did")


def _is_inside(source: Source, call: cst.Call, begin: cst.Call) -> bool:
    """A call in another function is taken to be."""
    tree = source.tree
    if source.scopes.scope_of(call) is not source.scopes.scope_of(begin):
        return True
    if isinstance(item := tree.parent(begin), cst.WithItem):
        return tree.parent(item) in tree.ancestors(call)
    return tree.order[begin] < tree.order[call]


def _receiving_call(source: Source, use: cst.CSTNode) -> cst.CSTNode:
    argument = source.tree.parent(use)
    return source.tree.parent(argument) if isinstance(argument, cst.Arg) else argument


def _is_handed_on(source: Source, use: cst.CSTNode) -> bool:
    """To code that this file does not show."""
    receiver = _receiving_call(source, use)
    if isinstance(receiver, cst.Return | cst.Yield):
        function = source.tree.enclosing(receiver, cst.FunctionDef)
        is_helper = source.job.unit.kind != UnitKind.DAG
        return is_helper or function is None or not mentions_of(source, function)
    if not isinstance(receiver, cst.Call) or receiver.func is use:
        return False
    home, callee = source.value_of(receiver.func)
    return isinstance(callee, cst.FunctionDef) and home.path != source.path


def _only_reads(source: Source, call: cst.Call) -> bool:
    statement = call.args[0].value if call.args else call
    if (
        isinstance(statement, cst.Call)
        and statement.args
        and source.refers_to(statement.func, "sqlalchemy.text")
    ):
        statement = statement.args[0].value
    return all(
        ONLY_READS.match(module.tree.code(value)) for module, value in possible_values(source, statement)
    )


def _is_all_of_the_block(source: Source, connect: cst.Call, executions: list[cst.Call]) -> bool:
    """Then one transaction for the block is one for the statement."""
    block = source.tree.enclosing(connect, cst.With)
    if not block or not isinstance(source.tree.parent(connect), cst.WithItem) or len(executions) != 1:
        return False
    statements = block.body.body
    is_one_line = len(statements) == 1 and isinstance(statements[0], cst.SimpleStatementLine)
    return is_one_line and executions[0] in walk(statements[0])
