"""What a shared unit must know of its users. Every command needs it, so it is read without LibCST."""

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from harness.records.units import Audience, TaskCall, Unit, UnitKind

SCHEDULE = re.compile(r"""\b(?:schedule(?:_interval)?|timetable)["']?\s*[=:]\s*(?:\(\s*)?(.*)""")
TIME_SCHEDULE = re.compile(r"""["']?[@*\d]|[\w.]*(timedelta|relativedelta|duration|Timetable)\(""")
OR_NONE = re.compile(r"\belse\s+None\b")
TAKES_CONTEXT = re.compile(
    r"""on_\w+_callback["']?\s*[=:]\s*\[?(?:\w+\.)*(\w+)|(\w+)\((?:context|ctx|get_current_context\(\))[,)]"""
)
IN_YAML = re.compile(r"""python_callable(?:_name)?:\s*["']?(?:\w+\.)*(\w+)""")


def with_audiences(units: Sequence[Unit], read: Callable[[str], str]) -> list[Unit]:
    read = cache(read)
    text_of = cache(lambda unit: "\n".join(map(read, unit.files)))
    is_timed = cache(lambda unit: _is_on_time_schedule(text_of(unit)))
    calls_in = cache(lambda path: set(_task_calls(path, read(path))))
    takers_in = cache(lambda unit: {one or other for one, other in TAKES_CONTEXT.findall(text_of(unit))})
    result = []
    for unit in units:
        users = [each for each in units if unit.path in each.helpers]
        dags = [each for each in users if each.kind is UnitKind.DAG]
        calls = {call for user in users for path in user.files for call in calls_in(path)}
        own = (call for call in calls if f"def {call.function}(" in text_of(unit))
        takers = {name for user in users for name in takers_in(user) if f"def {name}(" in text_of(unit)}
        audience = Audience(
            context_takers=tuple(sorted(takers)),
            on_time_schedule=bool(dags) and all(map(is_timed, dags)),
            task_calls=tuple(sorted(own, key=repr)),
        )
        result.append(unit.model_copy(update={"audience": audience}))
    return result


def _is_on_time_schedule(text: str) -> bool:
    values = SCHEDULE.findall(text)
    is_conditional = any(re.search(r"\bif\b", value) for value in values) and OR_NONE.search(text)
    return bool(values) and all(map(TIME_SCHEDULE.match, values)) and not is_conditional


def _task_calls(path: str, text: str) -> Iterator[TaskCall]:
    if not path.endswith(".py"):
        yield from (TaskCall(function=name) for name in IN_YAML.findall(text))
        return
    try:
        nodes = ast.walk(ast.parse(text)) if "python_callable" in text else ()
    except (SyntaxError, ValueError):
        return
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        given = {each.arg: each.value for each in call.keywords}
        if isinstance(function := given.get("python_callable"), ast.Name | ast.Attribute):
            keywords = given.get("op_kwargs")
            keys = keywords.keys if isinstance(keywords, ast.Dict) else []
            names = (key.value for key in keys if isinstance(key, ast.Constant))
            yield TaskCall(function=ast.unparse(function).rpartition(".")[2], keywords=tuple(map(str, names)))
