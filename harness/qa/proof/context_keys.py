"""Which functions Airflow calls with its context, and which keys the project supplies itself."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator

HOLD_DATA = ("var", "conn", "params", "templates_dict")
"""Context keys whose values are the user's, so that a sample run says nothing about them."""
HOLD_STATE = ("ti", "task_instance", "dag_run", "task", "dag")
"""The same goes for what the methods of these answer."""

Function = ast.FunctionDef | ast.AsyncFunctionDef


class Callers:
    """Functions are told apart by their bare names."""

    def __init__(self, nodes: Iterable[ast.AST]) -> None:
        self.macros: set[str] = set()
        """Names that the project may add to the context of templates."""
        self._callables: set[str] = set()
        self._keywords: dict[str, set[str]] = defaultdict(set)
        self._positional: dict[str, int] = defaultdict(int)
        self._keys: set[str] = set()
        calls = []
        for node in nodes:
            self._keys.update(_keys_of(node))
            if isinstance(node, ast.Call):
                calls.append(node)
        for call in calls:
            self._enter(call)

    def is_task(self, function: Function) -> bool:
        is_decorated = any("task" in _names_along(each) for each in function.decorator_list)
        return is_decorated or function.name in self._callables

    def supplied_to(self, function: Function) -> set[str]:
        positional = [each.arg for each in (*function.args.posonlyargs, *function.args.args)]
        return {*self._keywords[function.name], *positional[: self._positional[function.name]]}

    def _enter(self, call: ast.Call) -> None:
        given = {keyword.arg: keyword.value for keyword in call.keywords if keyword.arg}
        for name in _names_along(call.func):
            self._keywords[name].update(given)
            self._positional[name] = max(self._positional[name], len(call.args))
        if "user_defined_macros" in given:
            self.macros |= self._keys_in(given["user_defined_macros"])
        for name in _names_along(given.get("python_callable"))[:1]:
            self._callables.add(name)
            if "op_kwargs" in given:
                self._keywords[name] |= self._keys_in(given["op_kwargs"])
            if "op_args" in given:
                count = (
                    len(given["op_args"].elts) if isinstance(given["op_args"], ast.List | ast.Tuple) else 1
                )
                self._positional[name] = max(self._positional[name], count)

    def _keys_in(self, mapping: ast.expr) -> set[str]:
        """If it is not written out in place, it could be any dictionary of the project."""
        is_written_out = isinstance(mapping, ast.Dict) and None not in mapping.keys
        return set(_keys_of(mapping)) if is_written_out else self._keys


def _keys_of(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Dict(keys=keys):
            yield from (str(key.value) for key in keys if isinstance(key, ast.Constant))
        case ast.Call(func=ast.Name(id="dict"), keywords=keywords):
            yield from (keyword.arg for keyword in keywords if keyword.arg)


def _names_along(node: ast.expr | None) -> list[str]:
    """`load.partial(a=1).expand` gives `expand`, `partial` and `load`."""
    match node:
        case ast.Name(id=name):
            return [name]
        case ast.Attribute(value=owner, attr=name):
            return [name, *_names_along(owner)]
        case ast.Call(func=callee):
            return _names_along(callee)
    return []
