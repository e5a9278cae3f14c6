"""Reads from the code which form each concern takes."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from harness.common.python_source import ParsedFile, read_python
from harness.records.base import Files
from harness.records.patterns import Pattern

CONFIG_PARSER = re.compile(
    r"(yaml|ruamel\.yaml|toml|tomli|tomllib|configparser|dotenv)\..*(load|YAML|Parser|values)"
)
CONFIG_HELPER = re.compile(r"(load|read|get|parse)_\w*(config|settings|yaml)\w*$")
TIMETABLE = re.compile(r"airflow\..*\.(?P<form>(?P<kind>Cron|Delta)(DataInterval|Trigger)Timetable)")
CLOCK = re.compile(r".*\.(now|utcnow|today|yesterday)")
# Provider classes may share a name and yet be different things, so only Airflow's own names are compared.
CORE_IMPORT = re.compile(r"(?P<module>airflow(?!\.providers\.(?!standard))[\w.]*)\.(?P<name>\w+)")


class Occurrence(NamedTuple):
    concern: str
    form: str
    line: int


def patterns_of(legacy: Files, candidate: Files) -> tuple[Pattern, ...]:
    """The first place of each form in the candidate."""
    inherited: set[tuple[str, str]] = set()
    for path, text in legacy.items():
        inherited.update((each.concern, each.form) for each in _occurrences(path, text))
    first: dict[tuple[str, str], Pattern] = {}
    for path, text in sorted(candidate.items()):
        for concern, form, line in _occurrences(path, text):
            introduced = (concern, form) not in inherited
            pattern = Pattern(concern=concern, form=form, path=path, line=line, introduced=introduced)
            first.setdefault((concern, form), pattern)
    return tuple(first.values())


def _occurrences(path: str, text: str) -> list[Occurrence]:
    source = read_python(path, text)
    readers = (_config_loading, _schedules, _imports, _variables, _dates)
    return sorted((each for reader in readers for each in reader(source)), key=lambda each: each.line)


def _config_loading(source: ParsedFile) -> Iterator[Occurrence]:
    for name, call in source.calls():
        is_reader = CONFIG_PARSER.match(name) or CONFIG_HELPER.search(name) or name == "json.load"
        reads_json_file = name == "json.loads" and ".read" in ast.unparse(call)
        if (is_reader or reads_json_file) and source.is_imported(name):
            yield Occurrence("config loading", name, call.lineno)


def _schedules(source: ParsedFile) -> Iterator[Occurrence]:
    for name, call in source.calls():
        if match := TIMETABLE.fullmatch(name):
            yield Occurrence(f"a {match['kind'].lower()} schedule", match["form"], call.lineno)


def _imports(source: ParsedFile) -> Iterator[Occurrence]:
    for _, name, line in source.imports():
        match = CORE_IMPORT.fullmatch(name)
        if match and match["name"] != "Variable":
            yield Occurrence(f"importing {match['name']}", match["module"], line)


def _variables(source: ParsedFile) -> Iterator[Occurrence]:
    for name, call in source.calls():
        if name.startswith("airflow.") and name.endswith(".Variable.get"):
            yield Occurrence("reading Variables", name, call.lineno)
    for node in source.nodes:
        if isinstance(node, ast.Constant) and str(node.value).startswith("AIRFLOW_VAR_"):
            yield Occurrence("reading Variables", "AIRFLOW_VAR_* in the environment", node.lineno)


def _dates(source: ParsedFile) -> Iterator[Occurrence]:
    for key, value in source.named_values():
        if key.lower() == "start_date":
            calls = (source.name_of(node.func) for node in ast.walk(value) if isinstance(node, ast.Call))
            for name in filter(source.is_imported, calls):
                if CLOCK.fullmatch(name):
                    yield Occurrence("a relative start date", name, value.lineno)
                elif name.endswith(".datetime"):
                    yield Occurrence("a fixed start date", name, value.lineno)
