"""What a provider's operator would send.

Two versions of a provider make other calls, with other defaults and ids. So only the team's own values are
followed, with the connection and the team's functions.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from harness.probe.world.stand_ins import MARK
from harness.qa.compare.comparison import ABSENT, Comparison, Place, as_text, leaves
from harness.qa.compare.errors import is_new_fault
from harness.qa.observation import Instance, Sending, Task
from harness.records.evidence import Area

SUBJECT = "what it sends"
CONNECTION = re.compile(r"hook\(([^)]*)\)")
SHORTEST_VALUE = 3
READ_BACK = "the target sends it in another call, and here passes on a made-up answer of its hook"

Slots = dict[str, set[str]]
"""The texts that are sent, by call and argument."""


def compare(
    place: Place,
    legacy: Instance,
    target: Instance,
    legacy_task: Task,
    target_task: Task,
) -> Iterator[Comparison]:
    place = place.within(Area.OUTSIDE)
    values = _team_values(legacy_task, legacy) & _team_values(target_task, target)
    has_made_up_arguments = bool(re.search(f"{MARK}|placeholder-", as_text(target.fields)))
    for before, after in zip(legacy.sendings, target.sendings, strict=False):
        if _has_new_fault(before, after, has_made_up_arguments):
            yield place.differs(SUBJECT, "no error", f"failed: {after.error}")
        elif before.calls and after.calls:
            yield from _sending(place, before, after, values)
        else:
            reason = before.stopped_because or after.stopped_because or "it calls no hook"
            yield place.not_exercised(SUBJECT, f"only its arguments are compared: {reason}")


def _has_new_fault(legacy: Sending, target: Sending, has_made_up_arguments: bool) -> bool:
    if target.error is None or not is_new_fault(legacy.error, target.error):
        return False
    if target.error.place:  # the legacy side may have stopped before it came to the team's function
        return bool(legacy.results or legacy.error) or not legacy.stopped_because
    return bool(legacy.calls) and not has_made_up_arguments


def _sending(place: Place, legacy: Sending, target: Sending, values: set[str]) -> Iterator[Comparison]:
    found = [*_connections(place, legacy, target), *_lost_values(place, legacy, target, values)]
    for name in sorted(legacy.results.keys() & target.results.keys()):
        found.append(place.compare(f"result of {name}", legacy.results[name], target.results[name]))
    yield from found
    if any(each.differs for each in found):
        return
    if reason := legacy.stopped_because or target.stopped_because:
        yield place.not_exercised(SUBJECT, f"only its first calls are compared: {reason}")
    elif all(each.note != READ_BACK for each in found):
        yield place.same(SUBJECT)


def _connections(place: Place, legacy: Sending, target: Sending) -> Iterator[Comparison]:
    before, after = _connections_of(legacy), _connections_of(target)
    is_one_lost = not before <= after and not target.stopped_because
    if before and after and (is_one_lost or before.isdisjoint(after)):
        yield place.compare("connection", sorted(before), sorted(after))


def _connections_of(sending: Sending) -> set[str]:
    return {name for call in sending.calls for name in CONNECTION.findall(call.what) if name}


def _lost_values(place: Place, legacy: Sending, target: Sending, values: set[str]) -> Iterator[Comparison]:
    """Each has to be in the same argument of the same call, or anywhere if the target has none such."""
    after = _slots(target)
    everywhere = set().union(*after.values(), _connections_of(target))
    for slot, texts in _slots(legacy).items():
        is_a_setting_of_the_hook = ".hook." in slot
        if is_a_setting_of_the_hook or (slot not in after and target.stopped_because):
            continue
        words = _words(*after.get(slot, everywhere))
        for value in sorted(texts & values):
            if not _words(value) <= words:
                sent = ", ".join(sorted(after[slot])) if slot in after else ABSENT
                lost = place.compare(slot, value, sent)
                is_read_back = value in everywhere and _are_answers_of_a_hook(after.get(slot, set()))
                yield lost.not_exercised(READ_BACK) if is_read_back else lost


def _are_answers_of_a_hook(texts: set[str]) -> bool:
    return bool(texts) and all(text.startswith(f"{MARK}hook(") for text in texts)


def _slots(sending: Sending) -> Slots:
    slots: Slots = defaultdict(set)

    def add(slot: str, value: Any) -> None:
        if isinstance(value, dict):
            for key, item in value.items():
                add(f"{slot}.{key}", item)
        elif isinstance(value, list):
            for item in value:
                add(slot, item)
        elif value is not None:
            slots[slot].add(str(value))

    for call in sending.calls:
        add(CONNECTION.sub("hook", call.what), call.details)
    return dict(slots)


def _team_values(task: Task, instance: Instance) -> set[str]:
    rendered = {name: instance.fields.get(name, value) for name, value in task.given.items()}
    texts = set(leaves(rendered)) - {"True", "False"}
    return {text for text in texts if len(text) >= SHORTEST_VALUE}


def _words(*texts: str) -> set[str]:
    """A provider may split a value, or change its case."""
    return {word for text in texts for word in re.findall(r"[^\W_]+", text.lower())}
