"""What a function or a class of Airflow can be called with."""

from __future__ import annotations

import inspect
from typing import Any, Iterator, NamedTuple

PASSED_ON = (inspect.Parameter.VAR_KEYWORD, inspect.Parameter.VAR_POSITIONAL)
POSITIONAL = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)


class Accepted(NamedTuple):
    keywords: frozenset[str]
    takes_any_keyword: bool
    positional: list[str] | None
    """None if it takes any number."""
    required: list[str]


def accepted_by(callee: Any, skips_first: bool, strict_base: type | None) -> Accepted:
    """`strict_base` is a class that takes `**kwargs` only to refuse them."""
    is_class = inspect.isclass(callee)
    functions = list(_initialisers(callee)) if is_class else [(None, callee)]
    if not functions:
        return Accepted(frozenset(), True, None, [])
    keywords: set[str] = set()
    for owner, function in functions:
        parameters = _parameters(function, is_class or skips_first)
        keywords.update(each.name for each in parameters if each.kind not in PASSED_ON)
        is_strict = owner is not None and owner is strict_base
        passes_on = any(each.kind is each.VAR_KEYWORD for each in parameters) and not is_strict
        if not passes_on:
            break
        keywords.update(_texts_in(function))  # It may take one out by its name.
    first = functions[0][1]
    own = _parameters(first, is_class or skips_first)
    takes_any_number = any(each.kind is each.VAR_POSITIONAL for each in own)
    positional = None if takes_any_number else [each.name for each in own if each.kind in POSITIONAL]
    required = [each.name for each in own if each.default is each.empty and each.kind not in PASSED_ON]
    # A decorator may fill arguments in, as that of the operators does from `default_args`.
    is_decorated = hasattr(first, "__wrapped__")
    return Accepted(frozenset(keywords), passes_on, positional, [] if is_decorated else required)


def objection_to(call: dict[str, Any], accepted: Accepted) -> str | None:
    unknown = [name for name in call["keywords"] if name not in accepted.keywords]
    if unknown and not accepted.takes_any_keyword:
        return f"takes no argument {', '.join(unknown)}"
    if accepted.positional is None or call["unpacks"]:
        return None
    if call["positional"] > len(accepted.positional):
        return f"takes at most {len(accepted.positional)} positional arguments"
    given = {*accepted.positional[: call["positional"]], *call["keywords"]}
    missing = [name for name in accepted.required if name not in given]
    return f"needs the argument {', '.join(missing)}" if missing else None


def _initialisers(kind: type) -> Iterator[tuple[type | None, Any]]:
    for owner in kind.__mro__:
        if inspect.isfunction(vars(owner).get("__init__")):
            yield owner, vars(owner)["__init__"]


def _parameters(function: Any, skips_first: bool) -> list[inspect.Parameter]:
    parameters = list(inspect.signature(function).parameters.values())
    has_receiver = skips_first and bool(parameters) and parameters[0].kind in POSITIONAL
    return parameters[1:] if has_receiver else parameters


def _texts_in(function: Any) -> list[str]:
    code = getattr(inspect.unwrap(function), "__code__", None)
    return [each for each in code.co_consts if isinstance(each, str) and each.isidentifier()] if code else []
