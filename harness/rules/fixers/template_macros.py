"""
Gives a DAG's templates `conf`, and the support functions that they now call, as `user_defined_macros`.

https://github.com/apache/airflow/pull/44820
"""

import re

import libcst as cst

from harness.records.units import UnitKind
from harness.rules.context.templates import tags_in
from harness.rules.cst.arguments import entries_of
from harness.rules.registry import python_fixer
from harness.rules.scheduling.sites import DagSite, is_editable, sites_in
from harness.rules.source import Source
from harness.rules.support import spelled

READS_CONF = re.compile(r"""(?<![\w.'"])conf\s*[.\[]""")
BINDS_CONF = re.compile(r"\{%-?\s*(set|for|with)\s+conf\b|render\([^)]*\bconf\b")


@python_fixer()
def register_macros(source: Source) -> None:
    unit = source.job.unit
    is_dag_file = unit.kind == UnitKind.DAG and source.path == unit.path
    wanted = _macros_in_use(source) if is_dag_file else []
    if not wanted:
        return
    if not (sites := sites_in(source)):
        source.leftover(
            None,
            f"The templates need {', '.join(f'`{name}`' for name in wanted)}, "
            "but this file does not build its DAG itself.",
            "Add them to `user_defined_macros` where the DAG is built. "
            "The skill has each function in `rules/support_functions.yaml`.",
        )
    for site in sites:
        _register(source, site, wanted)


def _macros_in_use(source: Source) -> list[str]:
    texts, code = source.files.values(), tags_in(source.files)
    wanted = [name for name in source.table("support_functions") if re.search(rf"(?<![\w.]){name}\(", code)]
    if READS_CONF.search(code) and not any(BINDS_CONF.search(text) for text in texts):
        wanted.append("conf")
    return wanted


def _register(source: Source, site: DagSite, wanted: list[str]) -> None:
    given = site.arguments.get("user_defined_macros")
    present = {each.name for each in entries_of(given.module, given.value)} if given else set()
    values = {
        name: spelled(source, "airflow.sdk.conf", site.call) if name == "conf" else name
        for name in wanted
        if name not in present
    }
    if not values:
        return
    entries = ", ".join(f"{source.quoted(name)}: {value}" for name, value in values.items())
    if not given:
        source.add_argument(site.call, "user_defined_macros", f"{{{entries}}}")
    elif not is_editable(source, given):
        source.leftover(
            site.call, f"The templates need {{{entries}}}.", "Add that to the DAG's `user_defined_macros`."
        )
    elif isinstance(given.value, cst.Dict):
        for name, value in values.items():
            source.add_argument(given.value, name, value)
    else:
        source.replace(given.value, f"{{**_given_, {entries}}}", _given_=given.value)
    source.describe(f"Added {', '.join(f'`{name}`' for name in values)} to `user_defined_macros`")
