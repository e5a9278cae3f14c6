"""Follows a chain of attributes and calls as far as it can be known without making a call."""

from __future__ import annotations

import configparser
import importlib
import inspect
from typing import Any, Mapping, NamedTuple

from harness.probe.static_check.signatures import accepted_by, objection_to

CONFIG_READERS = ("get", "getboolean", "getint", "getfloat", "getjson", "getlist", "get_mandatory_value")


class AbsentError(Exception):
    """Takes the name of the exception that the code would meet, and what is absent."""


class UndecidedError(Exception):
    pass


class Reached(NamedTuple):
    value: Any
    name: str
    is_instance: bool = False
    """It stands for an instance of `value`, or for a method of one that is not bound."""
    keywords: list[str] | None = None
    """After a call: all that the callee takes, if that is known."""


def module(name: str) -> Reached:
    try:
        return Reached(importlib.import_module(name), name)
    except ModuleNotFoundError as error:
        if f"{name}.".startswith(f"{error.name}."):
            raise AbsentError("ImportError", f"there is no module {error.name}") from None
        raise


def attribute(owner: Reached, name: str) -> Reached:
    full_name = f"{owner.name}.{name}"
    if owner.value is None or (isinstance(owner.value, Mapping) and not hasattr(owner.value, name)):
        raise UndecidedError  # It depends on the data.
    if owner.is_instance:
        return _attribute_of_instance(owner, name)
    try:
        return Reached(getattr(owner.value, name), full_name)
    except (AttributeError, ImportError):
        pass
    if inspect.ismodule(owner.value) and hasattr(owner.value, "__path__"):
        try:
            return module(f"{owner.value.__name__}.{name}")._replace(name=full_name)
        except AbsentError:
            pass
    raise AbsentError("AttributeError", f"{owner.name} has no {name}")


def called(callee: Reached, call: dict[str, Any], strict_base: type | None) -> Reached:
    value, name = callee.value, f"{callee.name}()"
    if isinstance(getattr(value, "__self__", None), configparser.ConfigParser):
        return Reached(_option(value, call), name)
    is_class = inspect.isclass(value)
    result = Reached(value if is_class else None, name, is_instance=is_class)
    is_python = is_class or inspect.isfunction(value) or inspect.ismethod(value)
    # Other libraries keep old arguments alive in decorators, which a signature does not show.
    if not is_python or not value.__module__.startswith("airflow."):
        return result
    accepted = accepted_by(value, callee.is_instance, strict_base)
    objection = objection_to(call, accepted)
    if objection:
        raise AbsentError("TypeError", f"{callee.name} {objection}")
    return result._replace(keywords=None if accepted.takes_any_keyword else sorted(accepted.keywords))


def _attribute_of_instance(owner: Reached, name: str) -> Reached:
    kind, full_name = owner.value, f"{owner.name}.{name}"
    if not inspect.isclass(kind):
        raise UndecidedError
    if hasattr(kind, name):
        is_method = inspect.isfunction(inspect.getattr_static(kind, name, None))
        value = getattr(kind, name)
        return Reached(value if callable(value) else None, full_name, is_instance=is_method)
    if any(_gives_instances(base, name) for base in kind.__mro__):
        return Reached(None, full_name)
    if hasattr(kind, "__getattr__") or not kind.__module__.startswith("airflow."):
        raise UndecidedError
    raise AbsentError("AttributeError", f"{owner.name} has no {name}")


def _gives_instances(kind: type, name: str) -> bool:
    """Whether the class declares the attribute, or one of its methods names it."""
    methods = (inspect.unwrap(each) for each in vars(kind).values() if inspect.isfunction(each))
    is_named = any(name in method.__code__.co_names for method in methods if inspect.isfunction(method))
    return is_named or name in getattr(kind, "__annotations__", ())


def _option(read: Any, call: dict[str, Any]) -> Any:
    if read.__name__ not in CONFIG_READERS or len(call["texts"]) != 2 or "fallback" in call["keywords"]:
        raise UndecidedError
    section, key = call["texts"]
    try:
        return read(section, key)
    except Exception:
        raise AbsentError("AirflowConfigException", f"the option [{section}] {key} has no value") from None
