"""Changes the context values that a callable asks for, in the layout that its parameters have."""

from typing import Any

import libcst as cst

from harness.rules.context.callables import Function
from harness.rules.cst.layout import SPACE, TIGHT


class Signature:
    def __init__(self, function: Function) -> None:
        self.function = function
        self._parameters = {
            each.name.value: each for each in (*function.params.params, *function.params.kwonly_params)
        }
        self.names = list(self._parameters)
        self._dropped: list[str] = []
        self._wanted: list[str] = []
        self._optional: set[str] = set()

    @property
    def is_changed(self) -> bool:
        return bool(self._dropped or self._wanted or self._optional)

    def parameter(self, name: str) -> cst.Param:
        return self._parameters[name]

    def drop(self, name: str) -> None:
        self._dropped.append(name)

    def make_optional(self, name: str) -> None:
        if not self._parameters[name].default:
            self._optional.add(name)

    def key_code(self, key: str) -> str:
        """Through `**kwargs` if the function has them, and else through a parameter."""
        if key not in self.names and (spread := self.function.params.star_kwarg):
            return f"{spread.name.value}['{key}']"
        if key not in self._wanted:
            self._wanted.append(key)
        return key

    def applied(self, current: cst.Parameters) -> cst.Parameters:
        added = [key for key in self._wanted if key not in self.names]
        dropped = [name for name in self._dropped if name not in self._wanted]
        # A new parameter takes the place of one that goes.
        renamed = dict(zip(dropped, added, strict=False))
        more = [_optional(cst.Param(cst.Name(key))) for key in added[len(renamed) :]]
        gone = set(dropped) - set(renamed)
        positional = [_renamed(each, renamed) for each in current.params if each.name.value not in gone]
        keyword = [_renamed(each, renamed) for each in current.kwonly_params if each.name.value not in gone]
        if isinstance(current.star_arg, cst.Param | cst.ParamStar):
            keyword += more
        else:
            positional += more
        for index, each in enumerate(positional):
            follows_a_default = index > 0 and positional[index - 1].default
            if each.name.value in self._optional or follows_a_default:
                positional[index] = _optional(each)
        keyword = [_optional(each) if each.name.value in self._optional else each for each in keyword]
        needs_star = keyword or isinstance(current.star_arg, cst.Param)
        star = current.star_arg if needs_star else cst.MaybeSentinel.DEFAULT
        return _punctuated(
            current, current.with_changes(params=positional, kwonly_params=keyword, star_arg=star)
        )


def _renamed(parameter: cst.Param, renamed: dict[str, str]) -> cst.Param:
    if (name := renamed.get(parameter.name.value)) is None:
        return parameter
    new = cst.Param(cst.Name(name), comma=parameter.comma)
    return _optional(new) if parameter.default else new


def _optional(parameter: cst.Param) -> cst.Param:
    if parameter.default:
        return parameter
    gap = SPACE if parameter.annotation else TIGHT
    return parameter.with_changes(default=cst.Name("None"), equal=cst.AssignEqual(gap, gap))


def _punctuated(before: cst.Parameters, after: cst.Parameters) -> cst.Parameters:
    """The last parameter ends the list as the last one did before."""
    old = [*before.params, *before.kwonly_params]
    is_followed = before.star_kwarg or (isinstance(before.star_arg, cst.Param) and not after.kwonly_params)
    field = "kwonly_params" if after.kwonly_params else "params"
    listed = list(getattr(after, field))
    if is_followed or not listed:
        return after
    between: Any = old[-2].comma if len(old) > 1 else cst.MaybeSentinel.DEFAULT
    for index, each in enumerate(listed):
        if each.comma is old[-1].comma or not isinstance(each.comma, cst.Comma):
            listed[index] = each.with_changes(comma=between, whitespace_after_param=TIGHT)
    listed[-1] = listed[-1].with_changes(
        comma=old[-1].comma, whitespace_after_param=old[-1].whitespace_after_param
    )
    return after.with_changes(**{field: listed})
