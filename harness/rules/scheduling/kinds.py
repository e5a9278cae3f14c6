"""What kinds of schedule an expression, a DAG or a whole unit can have."""

import re
from enum import Flag, auto

import libcst as cst

from harness.records.base import Files
from harness.rules.cst.names import Module
from harness.rules.cst.tree import dotted, string_value
from harness.rules.cst.values import is_none, method_name, possible_values
from harness.rules.scheduling.sites import DagSite

WITHOUT_INTERVALS = ("@once", "@continuous")
DURATIONS = re.compile(r"(^|\.)(timedelta|relativedelta|[dD]uration)$")
ASSET_CLASSES = re.compile(r"(^|\.)(Dataset|Asset)(Alias|All|Any)?$")
TEXT_SOURCES = ("Variable.get", "os.getenv", "os.environ.get")
CONFIGURED = re.compile(r"""(?m)\b(?:schedule|cron)\w*["']?[ \t]*[:=][ \t]*["']?([^\s"',]*)""", re.IGNORECASE)


class Kind(Flag):
    NONE = auto()
    ASSETS = auto()
    ONCE = auto()
    CRON = auto()
    DELTA = auto()
    TIMETABLE = auto()
    """One of the two that give data intervals to a cron expression or a timedelta."""
    CUSTOM = auto()
    OPAQUE = auto()
    """Read at parse time, from a Variable, a file or a caller."""

    DATELESS = NONE | ASSETS
    TIMED = ONCE | CRON | DELTA | TIMETABLE | CUSTOM | OPAQUE


def kinds_of(module: Module, schedule: cst.CSTNode) -> Kind:
    kinds = Kind(0)
    for value in possible_values(module, schedule):
        kinds |= _kind(*value)
    return kinds


def kinds_at(site: DagSite) -> Kind:
    if given := site.schedule:
        return kinds_of(given.module, given.value)
    if site.never_starts:
        return Kind.NONE
    return Kind.DELTA if site.arguments.complete else _opaque(site.module.files)


def kind_of_text(schedule: str) -> Kind:
    return Kind.ONCE if schedule in WITHOUT_INTERVALS else Kind.CRON


def _kind(module: Module, node: cst.CSTNode) -> Kind:
    match node:
        case cst.Name() if is_none(node):
            return Kind.NONE
        case cst.SimpleString() | cst.ConcatenatedString() | cst.FormattedString():
            return kind_of_text(string_value(node) or "")
        case cst.List() | cst.Tuple() | cst.Set() | cst.ListComp():
            return Kind.ASSETS
        case cst.BinaryOperation(operator=cst.BitOr() | cst.BitAnd()):
            return Kind.ASSETS
        case cst.BinaryOperation():
            sides = kinds_of(module, node.left) | kinds_of(module, node.right)
            return sides & (Kind.CRON | Kind.DELTA) or Kind.OPAQUE
        case cst.Attribute(attr=cst.Name("schedule" | "timetable")) if "dag" in (dotted(node.value) or ""):
            return Kind.TIMETABLE
        case cst.Call():
            return _kind_of_call(module, node)
    return _opaque(module.files)


def _kind_of_call(module: Module, call: cst.Call) -> Kind:
    name = module.name_of(call.func) or dotted(call.func) or ""
    if name == "interval_timetable":
        return Kind.TIMETABLE | kinds_of(module, call.args[0].value) & Kind.DATELESS
    if DURATIONS.search(name):
        return Kind.DELTA
    if ASSET_CLASSES.search(name):
        return Kind.ASSETS
    if name.endswith("OrTimeSchedule"):
        return Kind.ASSETS | Kind.TIMETABLE
    if any("Timetable" in each for each in (name, *module.lineage(call.func))):
        return Kind.TIMETABLE if name.endswith("DataIntervalTimetable") else Kind.CUSTOM
    if method_name(call) == "format":
        return Kind.CRON
    if module.refers_to(call.func, *TEXT_SOURCES):
        defaults = [each.value for each in call.args[1:]]
        is_optional = any(map(is_none, defaults)) or (not defaults and name.startswith("os."))
        return Kind.OPAQUE | Kind.NONE if is_optional else Kind.OPAQUE
    is_get_without_default = method_name(call) == "get" and len(call.args) < 2
    return Kind.OPAQUE | Kind.NONE if is_get_without_default else _opaque(module.files)


def _opaque(files: Files) -> Kind:
    """It may be None, unless the unit's config files name schedules and none of them is empty."""
    configs = (text for path, text in files.items() if not path.endswith(".py"))
    values = {value.lower() for text in configs for value in CONFIGURED.findall(text)}
    is_always_set = values and values.isdisjoint({"", "~", "null", "none"})
    return Kind.OPAQUE if is_always_set else Kind.OPAQUE | Kind.NONE
