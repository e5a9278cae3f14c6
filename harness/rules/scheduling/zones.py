"""A DAG's time zone, which is that of its start date, as code that its own file can evaluate."""

import re
from collections.abc import Iterator

import libcst as cst

from harness.records.briefs import MigrationSpec
from harness.rules.cst.arguments import Argument, arguments_of
from harness.rules.cst.names import Module
from harness.rules.cst.tree import dotted, string_value
from harness.rules.cst.values import method_name, possible_values, sole_string
from harness.rules.scheduling.sites import DagSite, is_editable
from harness.rules.source import Source

NAIVE = ""
ZONE_KEYWORDS = ("tz", "tzinfo", "timezone")
MENTIONS_ZONE = re.compile(r"\btz(info)?\s*=|[tT]imezone\(|ZoneInfo\(|in_tz\(|gettz\(|localize\(")
UTC_OBJECT = re.compile(r"(^|\.)(utc|UTC|tzutc)$")
IN_UTC = re.compile(r"(^|\.)days_ago$|^pendulum\.(datetime|parse|instance)$|^airflow\..*timezone\.utcnow$")
IN_NO_ZONE = re.compile(r"^datetime\.|^pendulum\.(naive|now|today|yesterday)$|^airflow\..*timezone\.")
OFFSET = re.compile(r"\d:\d\d.*(Z|[+-]\d\d:?\d\d)$")


def default_zone(spec: MigrationSpec) -> str:
    zone = spec.airflow_settings.get("core.default_timezone", "utc")
    return "UTC" if zone.lower() == "utc" else zone


def zone_code(source: Source, site: DagSite) -> str:
    """Airflow takes the zone of `start_date` if it has one, else that of `default_args["start_date"]`."""
    for argument, code in _start_dates(source, site):
        zone = _zone_of(argument.module, argument.value)
        if zone:
            return _constant_for(source, site, zone) or source.quoted(zone)
        if zone is None and code and any(map(MENTIONS_ZONE.search, source.files.values())):
            return f"{source.imported('pendulum', site.call)}.instance({code}).timezone"
    zone = default_zone(source.spec)
    if zone == "system":
        return f"{source.imported('pendulum', site.call)}.local_timezone()"
    return source.quoted(zone)


def _start_dates(source: Source, site: DagSite) -> Iterator[tuple[Argument, str | None]]:
    """Each argument that may hold the start date, and the code that reads the date here, if any can."""
    start = site.arguments.get("start_date")
    if start:
        yield start, _own_code(source, start)
    defaults = site.arguments.get("default_args")
    if not defaults:
        return
    variable = dotted(defaults.value) if is_editable(source, defaults) else None
    lookup = f"{variable}[{source.quoted('start_date')}]" if variable else None
    entries = site.default_args
    if entry := entries.get("start_date"):
        yield entry, lookup or _own_code(source, entry)
    elif not entries.complete and not start:
        yield defaults, lookup


def _own_code(source: Source, argument: Argument) -> str | None:
    return source.tree.code(argument.value) if is_editable(source, argument) else None


def _constant_for(source: Source, site: DagSite, zone: str) -> str | None:
    """A variable that already holds this zone, so that the two cannot drift apart."""
    if zone == "UTC":
        return None
    for binding in source.scopes.all:
        value = binding.value
        is_visible = source.scopes.lookup(binding.name, site.call) == [binding]
        is_earlier = source.tree.order[binding.node] < source.tree.order[site.call]
        if not value or not is_visible or not is_earlier:
            continue
        is_zone_object = isinstance(value, cst.Call) and source.refers_to(value.func, "pendulum.timezone")
        if (is_zone_object or string_value(value)) and _name_of_zone(source, value) == zone:
            return binding.name
    return None


def _zone_of(module: Module, moment: cst.CSTNode) -> str | None:
    """A zone's name, NAIVE, or None if the code does not show it."""
    zones = {_zone_of_value(*value) for value in possible_values(module, moment)}
    return zones.pop() if len(zones) == 1 else None


def _zone_of_value(module: Module, moment: cst.CSTNode) -> str | None:
    if (text := string_value(moment)) is not None:
        return "UTC" if OFFSET.search(text) else NAIVE
    if isinstance(moment, cst.BinaryOperation):
        return _zone_of(module, moment.left)
    if not isinstance(moment, cst.Call):
        return None
    name, method = module.name_of(moment.func) or "", method_name(moment)
    if given := arguments_of(module, moment).get(*ZONE_KEYWORDS):
        return _name_of_zone(given.module, given.value)
    if method in ("now", "today", "yesterday", "in_tz", "in_timezone", "astimezone") and moment.args:
        return _name_of_zone(module, moment.args[0].value)
    is_module_function = name.startswith(("pendulum.", "datetime.", "airflow."))
    if method in ("localize", "convert", "datetime") and not is_module_function:
        return _name_of_zone(module, cst.ensure_type(moment.func, cst.Attribute).value)
    if IN_UTC.search(name):
        return "UTC"
    if method in ("add", "subtract", "replace", "start_of"):
        return _zone_of(module, cst.ensure_type(moment.func, cst.Attribute).value)
    return NAIVE if IN_NO_ZONE.search(name) else None


def _name_of_zone(module: Module, zone: cst.CSTNode) -> str | None:
    home, value = module.value_of(zone)
    if UTC_OBJECT.search(dotted(value.func if isinstance(value, cst.Call) else value) or ""):
        return "UTC"
    name = sole_string(home, value.args[0].value if isinstance(value, cst.Call) and value.args else value)
    return "UTC" if name == "utc" else name
