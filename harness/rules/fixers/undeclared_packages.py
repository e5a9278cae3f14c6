"""Points out the import of a package that only the legacy Airflow brought along."""

import re

from packaging.utils import canonicalize_name

from harness.rules.registry import python_fixer
from harness.rules.source import Source


@python_fixer(trigger="import")
def point_out(source: Source) -> None:
    imported = {(each.imported or "").partition(".")[0] for each in source.scopes.all}
    for line in source.spec.packages:
        if (name := canonicalize_name(re.split(r"[^\w.-]", line)[0])) in map(canonicalize_name, imported):
            source.notice(
                f"Install `{name}` on the target. This code imports it, and it came with the legacy Airflow."
            )
