"""Makes an outside call fail in a second pass, so that the `except` blocks around it run."""

from __future__ import annotations

import pydoc
from typing import Any

from harness.probe.world import uses
from harness.probe.world.choices import choices, steady


def raise_if_chosen(call: str, answer: Any) -> None:
    """`answer` supplies whatever a handler reads from the error."""
    if choices.is_driving:
        return
    question, caught = f"the error from {call}", {}
    for frame in choices.project_frames():
        for handler in uses.line_at(frame).handlers:
            classes = uses.caught_classes(frame, handler)
            caught.update({kind.__name__: kind for kind in classes})
            is_first_call_under_it = choices.count(handler) == 1
            if classes and is_first_call_under_it:
                choices.offer(question, f"{classes[0].__module__}.{classes[0].__name__}")
    chosen = choices.overruled.get(steady(question))
    if chosen:
        # By name first, for a class may have moved between the versions.
        kind = caught.get(chosen.rpartition(".")[2]) or pydoc.locate(chosen) or Exception
        raise _made_up_error(kind, answer)


def _made_up_error(kind: Any, answer: Any) -> BaseException:
    """Without its constructor, which may want anything."""
    members = {
        "__init__": lambda *_: None,
        "__str__": lambda _: repr(answer),
        "__repr__": lambda _: repr(answer),
        "__getattr__": lambda _, name: getattr(answer, name),
    }
    made: Any = type(kind.__name__, (kind,), members)
    error: BaseException = kind.__new__(made)
    error.args = (answer,)
    return error
