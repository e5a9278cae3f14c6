"""
Leaves a Slack webhook's token to its connection, and passes the message when the hook sends.

https://github.com/apache/airflow/pull/33557
"""

import libcst as cst

from harness.rules.cst.arguments import Argument
from harness.rules.cst.constructions import constructions
from harness.rules.cst.names import Module
from harness.rules.cst.tree import dotted, string_value
from harness.rules.registry import python_fixer
from harness.rules.source import Source

READS_A_CONNECTION = ("BaseHook.get_connection", "Connection.get_connection_from_secrets")
MESSAGE_KEYS = {"message": "text"} | {
    name: name
    for name in ("attachments", "blocks", "channel", "username", "icon_emoji", "icon_url", "link_names")
}


@python_fixer(trigger="webhook_token")
def drop_token(source: Source) -> None:
    dropped = []
    for made in constructions(source):
        token = made.arguments.get("webhook_token")
        connection = made.arguments.get("slack_webhook_conn_id", "http_conn_id")
        is_slack = any(name.endswith((".SlackWebhookOperator", ".SlackWebhookHook")) for name in made.classes)
        if not is_slack or not token or not connection:
            continue
        if token.node in made.call.args and _is_password(token, connection):
            source.remove(token.node)
            dropped.append(token.value)
            source.describe("Removed `webhook_token`, which was the password of the same connection")
    if dropped:
        _remove_variables_left_unused(source, dropped)


def _remove_variables_left_unused(source: Source, dropped: list[cst.BaseExpression]) -> None:
    for binding in source.scopes.all:
        is_local = isinstance(source.scopes.scope_of(binding.node), cst.FunctionDef)
        if is_local and isinstance(binding.owner, cst.Assign):
            uses = source.scopes.uses(binding)
            if uses and all(use in dropped for use in uses):
                source.remove(binding.owner)


@python_fixer(trigger=r"(?s)SlackWebhookHook.*\.execute\(\)")
def send_message(source: Source) -> None:
    for made in source.calls("SlackWebhookHook"):
        parts = [each for each in made.args if each.keyword and each.keyword.value in MESSAGE_KEYS]
        execute = _sole_execution(source, made)
        if not parts or not execute:
            continue
        values: dict[str, cst.CSTNode] = {dotted(each.keyword) or "": each.value for each in parts}
        entries = ", ".join(f"{source.quoted(MESSAGE_KEYS[name])}: {name}" for name in values)
        hook = cst.ensure_type(execute.func, cst.Attribute).value
        source.replace(execute, f"hook.send_dict({{{entries}}})", hook=hook, **values)
        for part in parts:
            source.remove(part)
        source.describe("Passed the message to `send_dict`, not to the hook's constructor")


def _sole_execution(source: Source, made: cst.Call) -> cst.Call | None:
    """`.execute()` on the new hook itself, or on its variable in the very next statement."""
    tree = source.tree
    uses: list[cst.CSTNode] = [*source.scopes.uses_of_value(made)] or [made]
    method = tree.parent(uses[0])
    if len(uses) != 1 or not isinstance(method, cst.Attribute) or method.attr.value != "execute":
        return None
    statement = tree.statement_of(made)
    block = list(getattr(tree.parent(statement), "body", ()))
    index = block.index(statement)
    is_next = tree.statement_of(method) in block[index : index + 2]
    call = tree.parent(method)
    return call if is_next and isinstance(call, cst.Call) else None


def _is_password(token: Argument, connection: Argument) -> bool:
    module, value = token.module.value_of(token.value)
    if not isinstance(value, cst.Attribute) or value.attr.value != "password":
        return False
    module, lookup = module.value_of(value.value)
    if not isinstance(lookup, cst.Call) or not lookup.args:
        return False
    if not module.refers_to(lookup.func, *READS_A_CONNECTION):
        return False
    return _identity(module, lookup.args[0].value) == _identity(connection.module, connection.value)


def _identity(module: Module, node: cst.CSTNode) -> str:
    module, value = module.value_of(node)
    return repr(string_value(value)) if string_value(value) else module.tree.code(value)
