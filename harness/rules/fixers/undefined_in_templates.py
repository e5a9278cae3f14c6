"""
Lets the templates of a 1.10 DAG go on rendering a missing value as nothing.

https://github.com/apache/airflow/blob/0346c7706dee41cdb57f752d5b509e970ca50207/docs/apache-airflow/howto/upgrading-from-1-10/index.rst#step-5-upgrade-airflow-dags
"""

import re

from harness.rules.context.templates import tags_in
from harness.rules.registry import python_fixer
from harness.rules.scheduling.sites import NAMES_A_DAG, sites_in
from harness.rules.source import Source

FROM_OUTSIDE = re.compile(r"dag_run\.conf(\[|\.(?!get\b))|xcom_pull\([^()]*\)[.\[]|var\.json\.\w+[.\[]")
PARAM = re.compile(r"""\bparams(?:\.(?!get\b|items\b)|\[\\?["'])(\w+)""")


@python_fixer(trigger=NAMES_A_DAG)
def keep_lenient_templates(source: Source) -> None:
    if not _may_read_undefined(source):
        return
    for site in sites_in(source):
        if site.sets_defaults and not site.arguments.get("template_undefined"):
            source.add_argument(
                site.call, "template_undefined", source.imported("jinja2.Undefined", site.call)
            )
            source.describe("Added `template_undefined`")
            source.decision(
                "A value that a template cannot find still renders as nothing. "
                "Remove `template_undefined` if the task should fail instead."
            )


def _may_read_undefined(source: Source) -> bool:
    """What comes with a run or from another task may be missing, and so may a param that no code names."""
    tags = tags_in(source.files)
    code = "\n".join(source.files.values())
    unnamed = (name for name in PARAM.findall(tags) if not re.search(rf"""\b{name}(["']\s*:|\s*=)""", code))
    return bool(FROM_OUTSIDE.search(tags) or any(unnamed))
