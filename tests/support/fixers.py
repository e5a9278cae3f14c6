"""Before and after: runs a skill's fixers on text."""

from functools import cache
from pathlib import Path
from textwrap import dedent

from harness.records.briefs import MigrationSpec
from harness.records.units import Unit, UnitKind
from harness.rules.engine import apply_rules
from harness.rules.skills import load_skill

DAG = "dags/dag.py"


@cache
def shipped(name):
    return load_skill(name, Path())


def spec_for(legacy="2.10.5", target="3.3.2", skill=None, **settings):
    skill = skill or shipped("airflow-1-to-3" if legacy.startswith("1.") else "airflow-2-to-3")
    return MigrationSpec(skill=skill, legacy_version=legacy, target_version=target, **settings)


def clean(text):
    return dedent(text).removeprefix("\n")


def migrate(files, *, only=None, helpers=None, kind=UnitKind.DAG, **spec):
    """The candidate for one DAG's text, or for files by path. Migrating it again must change nothing."""
    files = {DAG: files} if isinstance(files, str) else files
    files = {path: clean(text) for path, text in files.items()}
    helpers = {path: clean(text) for path, text in (helpers or {}).items()}
    unit = Unit(
        path=next(iter(files)), kind=kind, files=tuple(files), helpers=tuple(helpers), dag_folder="dags"
    )
    only = [only] if isinstance(only, str) else only
    candidate = apply_rules(spec_for(**spec), unit, files, helpers, only)
    again = apply_rules(spec_for(**spec), unit, candidate.files, helpers, only)
    assert again.files == candidate.files, "a second migration changed more"
    return candidate


def assert_rewrites(before, after, *, path=DAG, **options):
    candidate = migrate({path: before}, **options)
    assert candidate.files[path] == clean(after)
    assert not candidate.review.leftovers
    return candidate.review


def assert_unchanged(text, **options):
    return assert_rewrites(text, text, **options)


def leftovers(files, **options):
    """As (rule, line) pairs."""
    return [(finding.rule, finding.line) for finding in migrate(files, **options).review.leftovers]
