"""Arguments that are written in the file which a fixer may edit."""

import libcst as cst

from harness.rules.cst.arguments import Argument
from harness.rules.source import Source


def rename_argument(source: Source, argument: Argument, name: str) -> None:
    """Also gives a positional argument its keyword."""
    node = argument.node
    if isinstance(node, cst.Arg):
        tight = cst.AssignEqual(cst.SimpleWhitespace(""), cst.SimpleWhitespace(""))
        equal = node.equal if node.keyword else tight
        source.update(node, lambda current: current.with_changes(keyword=cst.Name(name), equal=equal))
        return
    if isinstance(node, cst.DictElement):
        key: cst.CSTNode = node.key
    else:
        target = cst.ensure_type(cst.ensure_type(node, cst.Assign).targets[0].target, cst.Subscript)
        key = cst.ensure_type(target.slice[0].slice, cst.Index).value
    source.replace(
        key, f"{key.quote}{name}{key.quote}" if isinstance(key, cst.SimpleString) else source.quoted(name)
    )


def is_own(source: Source, argument: Argument) -> bool:
    """Whether it is written in the file that the fixer may edit, and not in a helper."""
    return argument.module.path == source.path
