"""What a name or an expression of a Python file stands for, as far as the file alone shows."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Collection

from harness.probe.coverage.regions import FUNCTIONS
from harness.qa.lookups import CallShape, Lookup
from harness.qa.proof.context_keys import Callers
from harness.qa.proof.python_file import PythonFile

SCOPES = (ast.Module, ast.ClassDef, ast.Lambda, *FUNCTIONS)
ALWAYS_BOUND = frozenset((*vars(builtins), "__file__", "__path__", "__class__", "__module__", "__qualname__"))
CONTEXT_NAMES = ("context", "ctx")
LONGEST_CHAIN = 20


class References:
    def __init__(self, file: PythonFile, callers: Callers, left_alone: Collection[str]) -> None:
        """`left_alone` are the top-level modules that are the project's, or that have a stand-in."""
        self._file, self._callers, self._left_alone = file, callers, left_alone
        self._bindings: dict[tuple[ast.AST, str], list[ast.AST]] = defaultdict(list)
        for node in file.nodes:
            if name := _name_bound_by(node):
                self._bindings[self._scopes(node)[0], name].append(node)
            for name in node.names if isinstance(node, ast.Global) else ():
                self._bindings[file.tree, name].append(node)

    def of(self, node: ast.AST, depth: int = 0) -> Lookup | None:
        if depth > LONGEST_CHAIN:
            return None
        if key := self.context_key(node):
            return Lookup(kind="context", root=key)
        match node:
            case ast.alias():
                return self._imported(node, whole=True)
            case ast.Name(ctx=ast.Load()):
                return self._of_name(node, depth)
            case ast.Call(func=ast.Attribute(value=ast.Call(func=ast.Name(id="super")), attr=method)):
                return self._of_inherited(node, method, depth)
            case ast.Attribute(value=value, attr=name, ctx=ast.Load()):
                owner = self.of(value, depth + 1)
                return owner and owner.then(name)
            case ast.Call(func=function):
                callee = self.of(function, depth + 1)
                return callee and callee.then(_shape(node, callee))
        return None

    def context_key(self, node: ast.AST) -> str | None:
        """The key that this very node reads."""
        match node:
            case ast.Subscript(value=mapping, slice=ast.Constant(value=str(key)), ctx=ast.Load()):
                return key if self._has_from_airflow(mapping, key) else None
            case ast.Call(func=ast.Attribute(value=mapping, attr="get"), args=[ast.Constant(str(key)), *_]):
                return key if self._has_from_airflow(mapping, key) else None
            case ast.arg(arg=name):
                return name if self._is_filled_by_airflow(node) else None
            case ast.Name(ctx=ast.Load()):
                binding = self.binding_of(node)
                return self.context_key(binding) if isinstance(binding, ast.arg) else None
        return None

    def is_undefined(self, name: ast.Name) -> bool:
        may_be_imported = (self._file.tree, "*") in self._bindings
        return not (name.id in ALWAYS_BOUND or may_be_imported or self._bindings_of(name))

    def binding_of(self, name: ast.Name) -> ast.AST | None:
        """The one place that binds it, or of several imports the one that ran."""
        bindings = self._bindings_of(name)
        if len(bindings) > 1 and all(isinstance(each, ast.alias) for each in bindings):
            bindings = [each for each in bindings if self._file.has_run(each)] or bindings
            if len({self._imported(each) for each in bindings if isinstance(each, ast.alias)}) == 1:
                return bindings[0]
        return bindings[0] if len(bindings) == 1 else None

    def _bindings_of(self, name: ast.Name) -> list[ast.AST]:
        keys = ((scope, name.id) for scope in self._scopes(name))
        return next((self._bindings[key] for key in keys if key in self._bindings), [])

    def _scopes(self, node: ast.AST) -> list[ast.AST]:
        _, *outer = self._file.ancestors(node)
        return [each for each in outer if isinstance(each, SCOPES)]

    def _of_name(self, name: ast.Name, depth: int) -> Lookup | None:
        binding = self.binding_of(name)
        if isinstance(binding, ast.alias):
            return self._imported(binding)
        value = self._value_of(name)
        return self.of(value, depth + 1) if value else None

    def _value_of(self, name: ast.Name) -> ast.expr | None:
        binding = self.binding_of(name)
        statement = self._file.parents[binding] if isinstance(binding, ast.Name) else None
        return statement.value if isinstance(statement, ast.Assign | ast.AnnAssign) else None

    def _of_inherited(self, call: ast.Call, method: str, depth: int) -> Lookup | None:
        bases = next((each.bases for each in self._scopes(call) if isinstance(each, ast.ClassDef)), [])
        base = self.of(bases[0], depth + 1) if len(bases) == 1 else None
        if base and method != "__init__":
            base = base.then(CallShape(unpacks=True)).then(method)
        return base and base.then(_shape(call, base))

    def _imported(self, alias: ast.alias, whole: bool = False) -> Lookup | None:
        """`import a.b` binds `a`, but needs the whole of `a.b`."""
        statement = self._file.parents[alias]
        if isinstance(statement, ast.ImportFrom):
            root = "" if statement.level else statement.module or ""
            steps = () if alias.name == "*" else (alias.name,)
        else:
            root, steps = alias.name if whole or alias.asname else alias.name.partition(".")[0], ()
        if not root or root.partition(".")[0] in self._left_alone:
            return None
        return Lookup(kind="module", root=root, steps=steps)

    def _has_from_airflow(self, mapping: ast.expr, key: str) -> bool:
        """Whether it is a context, and the project does not put that key in itself."""
        if not isinstance(mapping, ast.Name):
            return _is_current_context(mapping)
        binding = self.binding_of(mapping)
        if not isinstance(binding, ast.arg):
            return _is_current_context(self._value_of(mapping))
        function = self._scopes(binding)[0]
        if not isinstance(function, FUNCTIONS):
            return mapping.id in CONTEXT_NAMES
        takes_the_rest = binding is function.args.kwarg and function.name != "__init__"
        is_supplied = takes_the_rest and key in self._callers.supplied_to(function)
        is_stored = any(_stores(node, mapping.id, key) for node in ast.walk(function))
        return (takes_the_rest or mapping.id in CONTEXT_NAMES) and not is_supplied and not is_stored

    def _is_filled_by_airflow(self, parameter: ast.arg) -> bool:
        function = self._scopes(parameter)[0]
        if not isinstance(function, FUNCTIONS) or parameter in (function.args.vararg, function.args.kwarg):
            return False
        is_supplied = parameter.arg in ("self", "cls", *self._callers.supplied_to(function))
        return self._callers.is_task(function) and not is_supplied


def _name_bound_by(node: ast.AST) -> str | None:
    match node:
        case ast.alias(name=name, asname=asname):
            return asname or name.partition(".")[0]
        case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name) | ast.MatchMapping(rest=str(name)):
            return name
    return getattr(node, "name", None)


def _shape(call: ast.Call, callee: Lookup) -> CallShape:
    named = {keyword.arg: keyword.value for keyword in call.keywords if keyword.arg}
    positional = [each for each in call.args if not isinstance(each, ast.Starred)]
    option = [*positional, *(named[name] for name in ("section", "key") if name in named)]
    texts = [each.value for each in option if isinstance(each, ast.Constant) and isinstance(each.value, str)]
    is_of_config = "conf" in callee.steps or "configuration" in (*callee.root.split("."), *callee.steps)
    may_read_option = callee.kind == "module" and is_of_config and len(option) == len(texts) == 2
    return CallShape(
        positional=len(positional),
        keywords=tuple(named),
        unpacks=len(positional) + len(named) < len(call.args) + len(call.keywords),
        texts=tuple(texts) if may_read_option else (),
    )


def _is_current_context(node: ast.AST | None) -> bool:
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            return name in ("get_current_context", "get_template_context")
    return False


def _stores(node: ast.AST, mapping: str, key: str) -> bool:
    match node:
        case ast.Subscript(value=ast.Name(id=name), slice=ast.Constant(value=stored), ctx=ast.Store()):
            return (name, stored) == (mapping, key)
    return False
