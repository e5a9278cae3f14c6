"""
Turns the removed `BigQueryExecuteQueryOperator` into a job with the configuration that it built.

https://github.com/apache/airflow/pull/43953
"""

import re
from itertools import chain

import libcst as cst

from harness.rules.cst.arguments import Argument
from harness.rules.cst.constructions import Construction, constructions
from harness.rules.cst.tree import dotted
from harness.rules.own_arguments import rename_argument
from harness.rules.registry import python_fixer
from harness.rules.source import Source

SUCCESSOR = "airflow.providers.google.cloud.operators.bigquery.BigQueryInsertJobOperator"
QUERY_OPERATORS = ("BigQueryExecuteQueryOperator", "BigQueryOperator")
PART = r"(?:[^.:{}\"'\\]|\{+[^{}]*\}+)+"
TABLE = re.compile(
    rf"(?P<open>f?[\"'])(?P<projectId>{PART})[.:](?P<datasetId>{PART})\.(?P<tableId>{PART})[\"']"
)


@python_fixer(trigger=r"BigQuery(ExecuteQuery)?Operator")
def insert_job(source: Source) -> None:
    """A call that shows too little is left as it is, and is reported along with the removed name."""
    for made in constructions(source):
        if not made.is_direct or not source.refers_to(made.call.func, *QUERY_OPERATORS):
            continue
        given = _query_arguments(source, made)
        entries = _entries(source, given) if given else None
        if given and entries:
            _write_configuration(source, given, entries)
            source.replace(made.call.func, source.imported(SUCCESSOR, made.call))
            source.describe("Ran the query with `BigQueryInsertJobOperator`")


def _write_configuration(source: Source, given: dict[str, Argument], entries: list[str]) -> None:
    """It takes the place of `sql`, and the query's other arguments go."""
    sql = given["sql"]
    sections = [f"{source.quoted('query')}: {{{source.wrapped(entries, sql.node, depth=1)}}}"]
    if "labels" in given:
        sections.append(f"{source.quoted('labels')}: labels")
    parts: dict[str, cst.CSTNode] = {name: each.value for name, each in given.items()}
    source.replace(sql.value, f"{{{source.wrapped(sections, sql.node)}}}", **parts)
    rename_argument(source, sql, "configuration")
    for each in given.values():
        if each.node is not sql.node:
            source.remove(each.node)


def _query_arguments(source: Source, made: Construction) -> dict[str, Argument] | None:
    table = source.table("bigquery_query")
    names = {*table["always"], *table["with_destination"], "destination_dataset_table", "labels"}
    inherited = made.default_args()
    given = {each.name: each for each in made.arguments if each.name in names}
    is_plain = all(each.node in made.call.args for each in given.values()) and "sql" in given
    is_known = made.arguments.complete and all(each.complete for each in inherited)
    has_unsupported = any(each.name in table["unsupported"] for each in chain(made.arguments, *inherited))
    inherits_a_setting = any(each.name in names - given.keys() for each in chain(*inherited))
    if not is_plain or not is_known or has_unsupported or inherits_a_setting:
        return None
    is_several = isinstance(source.value_of(given["sql"].value).node, cst.List | cst.Tuple | cst.ListComp)
    return None if is_several else given


def _entries(source: Source, given: dict[str, Argument]) -> list[str] | None:
    """As code, in which an argument's name stands for its value."""
    table, destination = source.table("bigquery_query"), given.get("destination_dataset_table")
    keys = dict(table["always"])
    entries = {} if "use_legacy_sql" in given else {"useLegacySql": "True"}
    if destination and dotted(destination.value) != "None":
        if not (match := TABLE.fullmatch(source.tree.code(destination.value))):
            return None
        parts = _table_entries(source, match)
        entries["destinationTable"] = f"{{{source.wrapped(parts, given['sql'].node, depth=2)}}}"
        keys |= table["with_destination"]
    entries = {key: name for name, key in keys.items() if name in given} | entries
    return [f"{source.quoted(key)}: {value}" for key, value in entries.items()]


def _table_entries(source: Source, table: re.Match[str]) -> list[str]:
    """Of an f-string, only the parts that have a field stay f-strings."""
    quote = table["open"][-1]
    entries = []
    for key in ("projectId", "datasetId", "tableId"):
        opening = table["open"] if "{" in table[key] else quote
        entries.append(f"{source.quoted(key)}: {opening}{table[key]}{quote}")
    return entries
