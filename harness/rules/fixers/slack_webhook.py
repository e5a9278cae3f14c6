"""Drops a `webhook_token` that is only the connection's own password, which the provider now reads itself."""

import libcst as cst

from harness.rules.arguments import Argument
from harness.rules.constructions import constructions
from harness.rules.names import Module
from harness.rules.registry import python_fixer
from harness.rules.source import Source
from harness.rules.tree import string_value

READS_A_CONNECTION = ("BaseHook.get_connection", "Connection.get_connection_from_secrets")


@python_fixer(trigger="webhook_token")
def drop_token(source: Source) -> None:
    dropped = []
    for made in constructions(source):
        token = made.arguments.get("webhook_token")
        connection = made.arguments.get("slack_webhook_conn_id", "http_conn_id")
        is_slack = any(name.endswith((".SlackWebhookOperator", ".SlackWebhookHook")) for name in made.classes)
        if (
            is_slack
            and token
            and connection
            and token.node in made.call.args
            and _is_password(token, connection)
        ):
            source.remove(token.node)
            dropped.append(token.value)
            source.describe("Removed `webhook_token`, which was the password of the same connection")
    for binding in source.scopes.all:
        is_local = isinstance(source.scopes.scope_of(binding.node), cst.FunctionDef)
        if dropped and is_local and isinstance(binding.owner, cst.Assign):
            uses = source.scopes.uses(binding)
            if uses and all(use in dropped for use in uses):
                source.remove(binding.owner)


def _is_password(token: Argument, connection: Argument) -> bool:
    module, value = token.module.value_of(token.value)
    if not isinstance(value, cst.Attribute) or value.attr.value != "password":
        return False
    module, lookup = module.value_of(value.value)
    if (
        not isinstance(lookup, cst.Call)
        or not lookup.args
        or not module.refers_to(lookup.func, *READS_A_CONNECTION)
    ):
        return False
    return _identity(module, lookup.args[0].value) == _identity(connection.module, connection.value)


def _identity(module: Module, node: cst.CSTNode) -> str:
    module, value = module.value_of(node)
    return repr(string_value(value)) if string_value(value) else module.tree.code(value)
