"""Everything that an expression can evaluate to, as far as the code shows."""

from collections.abc import Iterator

import libcst as cst

from harness.records.base import Files
from harness.rules.cst.arguments import arguments_of, entries_of
from harness.rules.cst.names import MOST_HOPS, Definition, Module
from harness.rules.cst.scopes import Binding
from harness.rules.cst.tree import dotted, string_value


def possible_values(module: Module, node: cst.CSTNode, hops: int = MOST_HOPS) -> list[Definition]:
    """What cannot be followed any further stands for itself."""
    sources = list(_sources(module, node)) if hops else []
    found = [value for source in sources for value in possible_values(*source, hops - 1)]
    return found or [Definition(module, node)]


def modules_with(files: Files, word: str) -> list[Module]:
    """The Python files in which a word occurs. The others are spared the parsing."""
    paths = (path for path, text in files.items() if path.endswith(".py") and word in text)
    modules = (Module.read(path, files) for path in paths)
    return [module for module in modules if module]


def sole_string(module: Module, node: cst.CSTNode) -> str | None:
    texts = {string_value(value.node) for value in possible_values(module, node)}
    return texts.pop() if len(texts) == 1 else None


def is_none(node: cst.CSTNode | None) -> bool:
    return isinstance(node, cst.Name) and node.value == "None"


def index_of(subscript: cst.Subscript) -> cst.BaseExpression | None:
    index = subscript.slice[0].slice
    return index.value if isinstance(index, cst.Index) else None


def method_name(node: cst.CSTNode) -> str | None:
    """For `anything.name(...)`."""
    if isinstance(node, cst.Call) and isinstance(node.func, cst.Attribute):
        return node.func.attr.value
    return None


def positional_names(module: Module, function: cst.FunctionDef | cst.Lambda) -> list[str]:
    """As a caller counts them: without `self`."""
    names = [each.name.value for each in (*function.params.posonly_params, *function.params.params)]
    is_method = isinstance(module.scopes.scope_of(function), cst.ClassDef)
    return names[1:] if is_method and names[:1] in (["self"], ["cls"]) else names


def mentions_of(module: Module, function: cst.FunctionDef) -> list[cst.BaseExpression]:
    """Where this file names one of its own functions or methods."""
    owner = module.scopes.scope_of(function)
    if isinstance(owner, cst.ClassDef):
        named = (each for each in module.tree.find(cst.Attribute) if each.attr.value == function.name.value)
        return [each for each in named if _is_instance(module, each.value, owner)]
    bindings = module.scopes.lookup(function.name.value, function)
    return [use for each in bindings if each.owner is function for use in module.scopes.uses(each)]


def _is_instance(module: Module, node: cst.CSTNode, of: cst.ClassDef) -> bool:
    """Or the class itself."""
    if dotted(node) in ("self", "cls") and of in module.tree.ancestors(node):
        return True
    value = module.value_of(node).node
    return (module.value_of(value.func).node if isinstance(value, cst.Call) else value) is of


def call_of(module: Module, callee: cst.CSTNode) -> cst.Call | None:
    parent = module.tree.parent(callee)
    return parent if isinstance(parent, cst.Call) and parent.func is callee else None


def passed_to(module: Module, parameter: cst.Param) -> list[cst.BaseExpression]:
    """What the calls in this file pass for a parameter. Empty if one of them does not show it."""
    function = module.scopes.scope_of(parameter.name)
    if not isinstance(function, cst.FunctionDef):
        return []
    passed = []
    for mention in mentions_of(module, function):
        if not (call := call_of(module, mention)):
            return []
        arguments = arguments_of(module, call, positional_names(module, function))
        given = arguments.get(parameter.name.value)
        default = parameter.default if arguments.complete else None
        value = given.value if given else default
        if value not in module.tree.order:
            return []
        passed.append(value)
    return passed


def _sources(module: Module, node: cst.CSTNode) -> Iterator[Definition]:
    match node:
        case cst.IfExp():
            yield from (Definition(module, node.body), Definition(module, node.orelse))
        case cst.BooleanOperation(operator=cst.Or()):
            yield from (Definition(module, node.left), Definition(module, node.right))
        case cst.Name() | cst.Attribute() if definition := module.definition(node):
            yield definition
        case cst.Name():
            for binding in module.scopes.reaching(node):
                yield from (Definition(module, each) for each in _bound_to(module, binding))
        case cst.Subscript():
            entries = entries_of(module, node.value)
            key = string_value(index_of(node))
            if entries.complete:
                yield from (
                    Definition(each.module, each.value) for each in entries if key in (None, each.name)
                )


def _bound_to(module: Module, binding: Binding) -> list[cst.CSTNode]:
    # Other files call a helper's functions too, so only a function that runs on import shows all its calls.
    if isinstance(binding.owner, cst.Param) and _is_called_on_import(module, binding.owner):
        return [*passed_to(module, binding.owner)] or [binding.owner]
    loop = binding.owner
    if isinstance(loop, cst.For | cst.CompFor) and loop.target is binding.node:
        home, listed = module.value_of(loop.iter)
        if home is module and isinstance(listed, cst.List | cst.Tuple | cst.Set):
            return [each.value for each in listed.elements] or [loop]
    return [binding.value or binding.owner]


def _is_called_on_import(module: Module, parameter: cst.Param) -> bool:
    function = module.scopes.scope_of(parameter.name)
    mentions = mentions_of(module, function) if isinstance(function, cst.FunctionDef) else []
    return any(not module.tree.enclosing(each, cst.FunctionDef) for each in mentions)
