"""Objects that take the place of what is missing, and record what is asked of them."""

from __future__ import annotations

import inspect
from typing import Any, Callable, Iterator

from harness.probe.world.recorder import recorder

MARK = "<stand-in "


class StandIn:
    """Has every attribute and item. As a collection it is empty; as a condition it is true."""

    make_operator: Callable[[str], type]
    """Set for the Airflow at hand: an operator of a missing package must still be a task."""

    def __init__(self, name: str, because: str) -> None:
        vars(self).update(_name=name, _because=because)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name in NOT_IMITATED:
            raise AttributeError(name)
        if name.endswith(("Error", "Exception")):
            made: Any = type(name, (Exception,), {})
        else:
            made = self._derived(f".{name}")
        return vars(self).setdefault(name, made)

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        if "task_id" in options and self._name.endswith(("Operator", "Sensor")):
            return StandIn.make_operator(self._name.rpartition(".")[2])(**options)
        if len(arguments) == 1 and not options and inspect.isfunction(arguments[0]):
            return arguments[0]  # a decorator
        recorder.request(self._name, call_details(arguments, options), self._because)
        return self._derived("()")

    def __mro_entries__(self, _: object) -> tuple[type]:
        name = self._name.rpartition(".")[2]
        if name.endswith(("Operator", "Sensor")):
            return (StandIn.make_operator(name),)

        def inherited(_: object, attribute: str) -> Any:
            return getattr(self, attribute)

        return (type(name, (), {"__init__": lambda *_, **__: None, "__getattr__": inherited}),)

    def _derived(self, suffix: str) -> StandIn:
        return StandIn(self._name + suffix, self._because)

    def _used(self) -> None:
        recorder.activity.mark_unproven(self._because)

    def __getitem__(self, key: object) -> StandIn:
        return self._derived(f"[{key!r}]")

    def __setitem__(self, key: object, value: object) -> None:
        recorder.request(f"{self._name}[{key!r}] =", value, self._because)

    def __iter__(self) -> Iterator[Any]:
        self._used()
        return iter(())

    def __bool__(self) -> bool:
        self._used()
        return True

    def __len__(self) -> int:
        self._used()
        return 0

    def __enter__(self) -> StandIn:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def _combined(self, _: object) -> StandIn:
        self._used()
        return self

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __rtruediv__ = _combined
    __and__ = __or__ = __ror__ = __lt__ = __le__ = __gt__ = __ge__ = _combined

    def __format__(self, _: str) -> str:
        return repr(self)

    def __fspath__(self) -> str:
        return repr(self)

    def __deepcopy__(self, _: object) -> StandIn:
        return self

    def __repr__(self) -> str:
        return f"{MARK}{self._name}>"


NOT_IMITATED = frozenset(
    # Airflow and Jinja look for these on any value, to learn what it is.
    "template_fields resolve serialize deserialize to_dict iter_references jinja_pass_arg unsafe_callable "
    "alters_data contextfunction evalcontextfunction environmentfunction".split()
)


def call_details(arguments: tuple[Any, ...], options: dict[str, Any]) -> dict[str, Any]:
    return {**{str(position): value for position, value in enumerate(arguments, 1)}, **options}
