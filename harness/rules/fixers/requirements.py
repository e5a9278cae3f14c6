"""Brings a requirements file to the target: Airflow itself, its providers, and pins that it cannot meet."""

import re
from collections.abc import Iterator

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from harness.records.units import UnitKind
from harness.rules.document import Document
from harness.rules.registry import text_fixer

PROVIDER = "apache-airflow-providers-"
LINE = re.compile(r"^(?P<requirement>[A-Za-z0-9][^#;\n]*?)(?=[ \t]*(?:[#;\\]|--|$))", re.MULTILINE)
CONSTRAINTS = re.compile(
    r"(?<=/constraints-)\d+[.-]\d+[\w.]*/constraints-(?P<flavour>[a-z-]*)(?P<python>3\.\d+)"
)
OLDEST_PYTHON = Version("3.10")


@text_fixer("*")
def update_requirements(document: Document) -> None:
    if document.job.unit.kind != UnitKind.REQUIREMENTS:
        return
    is_lock = "--hash=" in document.text or re.search(r"^\s+# via", document.text, re.MULTILINE)
    text = LINE.sub(lambda line: _updated(document, line["requirement"]), document.text)
    text = CONSTRAINTS.sub(lambda url: _constraints(document, url), text)
    if is_lock and text != document.text:
        document.leftover(
            None,
            "This file is generated, and locks packages to the legacy Airflow.",
            f"Set `apache-airflow=={document.spec.target_version}` in its source, and compile it again.",
        )
    elif not is_lock:
        document.text = _with_additions(document, text)


def _with_additions(document: Document, text: str) -> str:
    named = {canonicalize_name(each.name) for each in _requirements(text)}
    if not document.path.endswith("requirements.txt") and not any(
        name.startswith("apache-airflow") for name in named
    ):
        return text
    providers = (PROVIDER + name.removeprefix(PROVIDER) for name in document.spec.providers)
    needed = _requirements("\n".join([*providers, *document.spec.packages]))
    if not (missing := sorted({str(each) for each in needed if canonicalize_name(each.name) not in named})):
        return text
    document.describe(f"Added what the DAGs import: {', '.join(missing)}")
    return "\n".join([*filter(None, [text.removesuffix("\n")]), *missing, ""])


def _requirements(text: str) -> Iterator[Requirement]:
    return filter(None, (_parsed(line["requirement"]) for line in LINE.finditer(text)))


def _parsed(text: str) -> Requirement | None:
    try:
        return Requirement(text)
    except InvalidRequirement:
        return None


def _updated(document: Document, written: str) -> str:
    if not (requirement := _parsed(written)) or requirement.url:
        return written
    table, name = document.table("requirements"), str(canonicalize_name(requirement.name))
    extras = sorted(requirement.extras)
    if name in table["obsolete"]:
        new = f"# {written} is not for Airflow 3"
    elif name == "apache-airflow":
        renamed = (table["extras"].get(extra, extra) for extra in extras)
        kept = list(dict.fromkeys(filter(None, renamed)))
        if kept == extras and requirement.specifier.contains(document.spec.target_version):
            return written
        new = f"{name}{_bracketed(kept)}=={document.spec.target_version}"
    elif name.startswith("apache-airflow-backport-providers-"):
        new = name.replace("-backport", "")
    elif (floor := document.table("oldest_versions").get(name)) and _ends_below(requirement, Version(floor)):
        new = f"{requirement.name}{_bracketed(extras)}>={floor}"
    else:
        if name.startswith(PROVIDER) and not floor and requirement.specifier:
            document.notice(f"Check that `{written}` supports Airflow {document.spec.target_version}.")
        return written
    document.describe(f"`{written}` is now `{new}`")
    return new


def _ends_below(requirement: Requirement, floor: Version) -> bool:
    bounds = [each for each in requirement.specifier if each.operator in ("==", "===", "~=", "<", "<=")]
    return any(
        Version(each.version.removesuffix(".*")) <= floor and not each.contains(floor) for each in bounds
    )


def _bracketed(extras: list[str]) -> str:
    return f"[{','.join(extras)}]" if extras else ""


def _constraints(document: Document, url: re.Match[str]) -> str:
    python = max(Version(url["python"]), OLDEST_PYTHON)
    new = f"{document.spec.target_version}/constraints-{url['flavour']}{python}"
    if new != url[0]:
        document.describe("Pointed the constraints at the target's")
    return new
