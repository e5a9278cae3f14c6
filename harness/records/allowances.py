"""Changes that a skill declares beforehand: all that QA learns about a migration."""

from pydantic import JsonValue

from harness.records.base import Record


class LegacyDefault(Record):
    argument: str
    value: JsonValue
    before: str | None = None
    """It was the default only in an Airflow older than this."""


class Allowances(Record):
    renamed_classes: dict[str, str] = {}
    """Legacy dotted name to target dotted name."""
    renamed_arguments: dict[str, dict[str, str | None]] = {}
    """By a class's bare name, legacy or target (`*` for any): old argument to new, or None if it is gone."""
    added_arguments: dict[str, tuple[str, ...]] = {}
    """By a class's bare name: arguments that the legacy class lacked, which are set to keep its behaviour."""
    converted_values: dict[str, dict[str, JsonValue]] = {}
    """By legacy argument: what each value, as text, has become."""
    renamed_variables: dict[str, str] = {}
    """Variables of a task's environment, which its commands name."""
    legacy_defaults: dict[str, tuple[LegacyDefault, ...]] = {}
    """By a class's bare name: the values of added arguments."""
    nested_arguments: dict[str, dict[str, str]] = {}
    """By a class's bare name: old argument to the dict argument of which it is now an entry."""
    support_functions: dict[str, str] = {}
    """The source of each function that is copied into files."""
