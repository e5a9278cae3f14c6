"""
Brings the YAML of dag-factory 0.x to 1.x, with the schedule and catchup that its DAGs had.

https://github.com/astronomer/dag-factory/pull/503
https://github.com/astronomer/dag-factory/pull/512
"""

import json
from dataclasses import replace

import yaml

from harness.rules.dag_factory.assets import asset_schedule
from harness.rules.dag_factory.configs import DagConfig, Entry, child, dag_configs, entries, scalar
from harness.rules.dag_factory.editing import Fields, YamlEditor
from harness.rules.document import Document
from harness.rules.moves import moves_for
from harness.rules.registry import text_fixer
from harness.rules.scheduling.defaults import catches_up, kinds_with_intervals
from harness.rules.scheduling.kinds import Kind
from harness.rules.support import home_of

for_yaml = text_fixer("*.yaml", "*.yml", trigger="tasks")
ONE_DAY: Fields = {"__type__": "datetime.timedelta", "days": "1"}


@for_yaml
def keep_schedules(document: Document) -> None:
    editor, dags = YamlEditor(document.text), dag_configs(document.text)
    if not dags:
        return
    if any(path.endswith("dagfactory/dagbuilder.py") for path in document.job.files):
        document.leftover(
            dags[0].lines.start,
            "This YAML is written for dag-factory 1.x now, but the project loads it with a copy of its own.",
            "Replace that copy with the package `dag-factory>=1.1`.",
        )
    for dag in dags:
        _keep_schedule(document, editor, dag)
        if not dag.get("catchup") and dag.kinds & Kind.TIMED and catches_up(document.spec):
            editor.add(dag.node, "catchup", "true")
            document.describe("Added `catchup: true`")
    # dag-factory also refuses a `schedule_interval` in the defaults that every DAG overrides.
    defaults = dags[0].defaults
    if isinstance(defaults, yaml.MappingNode) and child(defaults, "schedule_interval"):
        _keep_schedule(document, editor, replace(dags[0], node=defaults))
    document.text = editor.result()


def _keep_schedule(document: Document, editor: YamlEditor, dag: DagConfig) -> None:
    given = dag.get("timetable", "schedule_interval", "schedule")
    if given and given.key.value != "schedule":
        editor.set_scalar(given.key, "schedule")
        document.describe(f"Renamed `{given.key.value}` to `schedule`")
    if schedule := _new_schedule(document, editor, dag, given):
        if given:
            editor.set_value(given, schedule)
        else:
            editor.add(dag.node, "schedule", schedule)
        document.describe("Wrote out the timetable")
        document.claim("The compared runs fire at the same times, with the same logical dates.", "schedule")


def _new_schedule(
    document: Document, editor: YamlEditor, dag: DagConfig, given: Entry | None
) -> str | Fields | None:
    keeps_intervals = dag.kinds & kinds_with_intervals(document.spec)
    if not given:
        timetable = home_of(document, "airflow.sdk.DeltaDataIntervalTimetable")
        return {"__type__": timetable, "delta": ONE_DAY} if keeps_intervals else ONE_DAY
    if keeps_intervals:
        timetable = home_of(document, "airflow.sdk.CronDataIntervalTimetable")
        zone = scalar(dag.default_argument("timezone") or child(dag.node, "timezone")) or "UTC"
        is_sdk = timetable.startswith("airflow.sdk")
        return {
            "__type__": timetable,
            "expression" if is_sdk else "cron": json.dumps(given.value.value),
            "timezone": zone,
        }
    if own_timetable := scalar(child(given.value, "callable")):
        parameters = entries(child(given.value, "params"))
        return {
            "__type__": own_timetable,
            **{name: editor.written(each.value) for name, each in parameters.items()},
        }
    if child(given.value, "datasets"):
        if assets := asset_schedule(given.value, document.job.files):
            return assets
        document.leftover(
            given.key.start_mark.line + 1,
            "dag-factory 1.x no longer reads a schedule from `datasets` and `file` on Airflow 3.",
            "List the assets' URIs under `schedule`, or combine them there with `__and__` and `__or__`.",
        )
    return None


@for_yaml
def update_tasks(document: Document) -> None:
    editor, moves = YamlEditor(document.text), moves_for(document)
    for dag in dag_configs(document.text):
        classes = set()
        for task in dag.tasks:
            path = child(task, "operator") or child(task, "decorator")
            if path and (old := scalar(path)):
                classes.add(old.rpartition(".")[2])
                _rename_arguments(document, editor, task, {old.rpartition(".")[2]})
                if (new := moves.current(old)) != old:
                    editor.set_scalar(path, new)
                    document.describe(f"`{old}` is now `{new}`")
        for holder in (dag.node, dag.defaults):
            _rename_arguments(document, editor, child(holder, "default_args"), classes)
        for arguments in (dag.node, dag.defaults, *dag.argument_sets):
            _write_durations(document, editor, arguments)
    document.text = editor.result()


@for_yaml
def keep_concurrency(document: Document) -> None:
    """From Airflow 2.2 on, dag-factory 0.x ignored this key. 1.x obeys it again."""
    if document.legacy < (2, 2):
        return
    editor = YamlEditor(document.text)
    for dag in dag_configs(document.text):
        for given in filter(None, (entries(each).get("concurrency") for each in (dag.node, dag.defaults))):
            editor.remove(given)
            document.describe("Removed `concurrency`")
            document.notice(
                "`concurrency` in the YAML had no effect. Set `max_active_tasks` if you want that limit."
            )
    document.text = editor.result()


def _rename_arguments(
    document: Document, editor: YamlEditor, node: yaml.Node | None, classes: set[str]
) -> None:
    declared = document.spec.skill.allowances.renamed_arguments
    renames = {old: new for name in ("*", *sorted(classes)) for old, new in declared.get(name, {}).items()}
    for name, entry in entries(node).items():
        if name not in renames or renames[name] in entries(node):
            continue
        if new := renames[name]:
            editor.set_scalar(entry.key, new)
            document.describe(f"Renamed `{name}` to `{new}`")
        else:
            editor.remove(entry)
            document.describe(f"Removed `{name}`")


def _write_durations(document: Document, editor: YamlEditor, node: yaml.Node | None) -> None:
    for name, entry in entries(node).items():
        seconds = scalar(entry.value) or ""
        if name.startswith(("sla_secs", "sla_miss_callback")):
            document.leftover(
                entry.key.start_mark.line + 1,
                "Airflow 3 has no SLAs, so nobody would hear of a late run.",
                "Replace it with a Deadline Alert or a `dagrun_timeout`, and remove this key.",
            )
        elif new := document.table("dag_factory_durations").get(name):
            editor.set_scalar(entry.key, new)
            # dag-factory parses this one from words.
            duration: Fields = {"__type__": "datetime.timedelta", "seconds": seconds}
            editor.set_value(entry, f"{seconds} seconds" if new == "execution_delta" else duration)
            document.describe(f"Replaced `{name}` with `{new}`")
