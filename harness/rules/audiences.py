"""What a shared unit must know of its users. It is read from their text, because every command needs it."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from harness.records.units import Audience, Unit, UnitKind

SCHEDULE = re.compile(r"""\b(?:schedule(?:_interval)?|timetable)["']?\s*[=:]\s*(?:\(\s*)?(.*)""")
TIME_SCHEDULE = re.compile(r"""["']?[@*\d]|[\w.]*(timedelta|relativedelta|duration|Timetable)\(""")
OR_NONE = re.compile(r"\belse\s+None\b")
TASK_CALLABLE = re.compile(r"""python_callable(?:_name)?["']?\s*[=:]\s*["']?(?:\w+\.)*(\w+)""")


def with_audiences(units: Sequence[Unit], read: Callable[[str], str]) -> list[Unit]:
    text_of = cache(lambda unit: "\n".join(map(read, unit.files)))
    is_timed = cache(lambda unit: _is_on_time_schedule(text_of(unit)))
    result = []
    for unit in units:
        users = [each for each in units if unit.path in each.helpers]
        dags = [each for each in users if each.kind is UnitKind.DAG]
        callables = {name for user in users for name in TASK_CALLABLE.findall(text_of(user))}
        audience = Audience(
            on_time_schedule=bool(dags) and all(map(is_timed, dags)),
            task_callables=tuple(sorted(name for name in callables if f"def {name}(" in text_of(unit))),
        )
        result.append(unit.model_copy(update={"audience": audience}))
    return result


def _is_on_time_schedule(text: str) -> bool:
    values = SCHEDULE.findall(text)
    is_conditional = any(re.search(r"\bif\b", value) for value in values) and OR_NONE.search(text)
    return bool(values) and all(map(TIME_SCHEDULE.match, values)) and not is_conditional
