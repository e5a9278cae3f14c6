"""Reads from the code which form each concern takes."""

import ast
import re
from collections.abc import Iterator

from harness.manager.syntax import ParsedFile, read_python
from harness.records.base import Files
from harness.records.patterns import Pattern

Sighting = tuple[str, str, int]
"""Concern, form and line."""

CONFIG_PARSER = re.compile(
    r"(yaml|ruamel\.yaml|toml|tomli|tomllib|configparser|dotenv)\..*(load|YAML|Parser|values)"
)
CONFIG_HELPER = re.compile(r"(load|read|get|parse)_\w*(config|settings|yaml)\w*$")
TIMETABLE = re.compile(r"airflow\..*\.(?P<form>(?P<kind>Cron|Delta)(DataInterval|Trigger)Timetable)")
CLOCK = re.compile(r".*\.(now|utcnow|today|yesterday)")
# Provider classes may share a name and yet be different things, so only Airflow's own names are compared.
CORE_IMPORT = re.compile(r"(?P<module>airflow(?!\.providers\.(?!standard))[\w.]*)\.(?P<name>\w+)")


def patterns_of(legacy: Files, candidate: Files) -> tuple[Pattern, ...]:
    """The first place of each form in the candidate."""
    inherited = {(concern, form) for _, (concern, form, _) in _sightings(legacy)}
    first: dict[tuple[str, str], Pattern] = {}
    for path, (concern, form, line) in sorted(_sightings(candidate), key=lambda seen: (seen[0], seen[1][2])):
        introduced = (concern, form) not in inherited
        pattern = Pattern(concern=concern, form=form, path=path, line=line, introduced=introduced)
        first.setdefault((concern, form), pattern)
    return tuple(first.values())


def _sightings(files: Files) -> Iterator[tuple[str, Sighting]]:
    for path, text in files.items():
        source = read_python(path, text)
        for reader in (_config_loading, _schedules, _imports, _variables, _dates):
            yield from ((path, sighting) for sighting in reader(source))


def _config_loading(source: ParsedFile) -> Iterator[Sighting]:
    for name, call in source.calls():
        is_reader = CONFIG_PARSER.match(name) or CONFIG_HELPER.search(name) or name == "json.load"
        reads_json_file = name == "json.loads" and ".read" in ast.unparse(call)
        if (is_reader or reads_json_file) and source.is_imported(name):
            yield "config loading", name, call.lineno


def _schedules(source: ParsedFile) -> Iterator[Sighting]:
    for name, call in source.calls():
        if match := TIMETABLE.fullmatch(name):
            yield f"a {match['kind'].lower()} schedule", match["form"], call.lineno


def _imports(source: ParsedFile) -> Iterator[Sighting]:
    for _, name, line in source.imports():
        if (match := CORE_IMPORT.fullmatch(name)) and match["name"] != "Variable":
            yield f"importing {match['name']}", match["module"], line


def _variables(source: ParsedFile) -> Iterator[Sighting]:
    for name, call in source.calls():
        if name.startswith("airflow.") and name.endswith(".Variable.get"):
            yield "reading Variables", name, call.lineno
    for node in source.nodes:
        if isinstance(node, ast.Constant) and str(node.value).startswith("AIRFLOW_VAR_"):
            yield "reading Variables", "AIRFLOW_VAR_* in the environment", node.lineno


def _dates(source: ParsedFile) -> Iterator[Sighting]:
    for key, value in source.named_values():
        if key.lower() == "start_date":
            calls = (source.name_of(node.func) for node in ast.walk(value) if isinstance(node, ast.Call))
            for name in filter(source.is_imported, calls):
                if CLOCK.fullmatch(name):
                    yield "a relative start date", name, value.lineno
                elif name.endswith(".datetime"):
                    yield "a fixed start date", name, value.lineno
