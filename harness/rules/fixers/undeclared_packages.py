"""Points out the import of a package that only the legacy Airflow brought along.

https://github.com/apache/airflow/issues/12500
"""

from packaging.utils import canonicalize_name

from harness.common.requirements import leading_name
from harness.rules.registry import python_fixer
from harness.rules.source import Source


@python_fixer(trigger="import")
def point_out(source: Source) -> None:
    modules = {(each.imported or "").partition(".")[0] for each in source.scopes.all}
    imported = set(map(canonicalize_name, modules))
    for name in map(leading_name, source.spec.packages):
        if name in imported:
            source.notice(
                f"Install `{name}` on the target. This code imports it, and it came with the legacy Airflow."
            )
