"""Code can use an Airflow plugin without importing its file. This finds such uses."""

import re
from collections.abc import Collection
from typing import NamedTuple

from harness.estate.discovery.modules import ScannedModule

_PLUGIN_NAME = re.compile(r"""\(\s*[\w.]*AirflowPlugin\s*\):.*?\bname\s*=\s*["']([\w-]+)""", re.DOTALL)
_REGISTERED = re.compile(r"\b(?:operators|sensors|hooks|timetables|\w+_strategies) *= *\[([^\]]*)")


class Plugin(NamedTuple):
    path: str
    use: re.Pattern[str]
    """What shows in the text of a file that needs this plugin."""


def plugin_in(path: str, module: ScannedModule) -> Plugin | None:
    names = _PLUGIN_NAME.findall(module.text)
    if not names:
        return None
    through_airflow = [rf"(?:macros|operators|sensors|hooks)\.{re.escape(name)}" for name in names]
    classes = re.findall(r"(\w+)\s*(?:,|$)", ",".join(_REGISTERED.findall(module.code)))
    return Plugin(path, re.compile(rf"\b(?:{'|'.join([*through_airflow, *classes])})\b"))


def plugins_used(text: str, plugins: Collection[Plugin]) -> list[str]:
    return [plugin.path for plugin in plugins if plugin.use.search(text)]
