"""Chooses the providers and the declared packages that a project's code needs."""

import re
import sys
from collections.abc import Collection, Mapping

from packaging.requirements import Requirement
from packaging.version import Version

from harness.estate.inference.knowledge import knowledge
from harness.estate.inference.releases import line_of
from harness.runtime.packages import AIRFLOW, PROVIDER
from harness.runtime.releases import catalogue

# A longer list is the output of `pip freeze`: mostly what Airflow and its providers bring anyway.
HAND_WRITTEN = 50

_BEFORE_PROVIDERS = re.compile(
    r"airflow\.(?:contrib\.\w+\.|hooks\.|operators\.|sensors\.|(?=kubernetes))(\w+)"
)
_WORD_IN_A_NAME = re.compile(r"[A-Z]?[a-z0-9]+|[A-Z][A-Z0-9]*(?![a-z])")
_NOT_PART_OF_AN_IMPORT = {"airflow", "apache", "astronomer", "binary", "py", "python"}


def providers_used(imports: Collection[str], code: str) -> set[str]:
    """Apache's own only. An import from before the providers counts for the one that it moved to."""
    known = knowledge().providers
    found = {name for name, each in known.items() if any(sign in code for sign in each.in_code)}
    words: set[str] = set()
    for dotted in imports:
        parts = dotted.split(".")
        if parts[:2] == ["airflow", "providers"]:
            found |= {"-".join(parts[2:3]), "-".join(parts[2:4])} & catalogue().providers
            # One provider's `gcs_to_sftp` imports another, which it does not install.
            words.update(word for part in parts[4:] if part.islower() for word in part.split("_"))
        elif parts[0] == "kubernetes":  # Pods are described with its models, and its provider brings it.
            found.add("cncf-kubernetes")
        elif old := _BEFORE_PROVIDERS.match(dotted):
            words.update(map(str.lower, _WORD_IN_A_NAME.findall(old[1])))
    return found | {name for name, each in known.items() if words.intersection(each.words)}


def provider_packages(providers: Collection[str], generation: int) -> tuple[str, ...]:
    """What to install for these providers: packages, or extras on 1.10."""
    if generation == 1:
        known = knowledge().providers
        return tuple(sorted({extra for name in providers if name in known and (extra := known[name].extra)}))
    return tuple(
        PROVIDER + name for name in sorted(providers) if name not in knowledge().built_in[generation]
    )


def worth_installing(
    declared: Mapping[str, Requirement], imports: Collection[str], providers: Collection[str]
) -> dict[str, Requirement]:
    """Those that the code imports, or may. Never a name that the project does not declare."""
    known = knowledge()
    forms = {dotted: {_letters(dotted.split(".")[:depth]) for depth in (1, 2, 3, 4)} for dotted in imports}
    spellings = {name: _spellings(name) for name in declared}
    imported, explained = set().union(*forms.values()), set().union(*spellings.values())
    usual = {*known.usual_imports, *sys.stdlib_module_names}
    # An import that fits no declared name may come from any of them.
    any_may_do = len(declared) <= HAND_WRITTEN and any(
        dotted.partition(".")[0] not in usual and not forms[dotted] & explained for dotted in imports
    )
    # A generic SQL operator finds its provider by the connection's type.
    runs_sql = any(dotted.startswith("airflow.") and ".sql" in dotted for dotted in imports)

    def is_needed(name: str) -> bool:
        if name == AIRFLOW:
            return bool(declared[name].extras)
        if (provider := name.removeprefix(PROVIDER)) in catalogue().providers and provider != name:
            return provider in providers or (runs_sql and provider in known.databases)
        return bool(spellings[name] & imported) or (any_may_do and not name.startswith(known.tools))

    return {name: declared[name] for name in sorted(declared) if is_needed(name)}


def no_longer_brought(imports: Collection[str], legacy: str) -> set[str]:
    """What the code imports and need not have declared, since the legacy Airflow installed it."""
    table = knowledge().brought_until
    brought = {
        name for line, names in table.items() if Version(line_of(legacy)) <= Version(line) for name in names
    }
    return brought & {dotted.partition(".")[0] for dotted in imports}


def _spellings(package: str) -> set[str]:
    """The names under which a package is likely to be imported."""
    words = package.split("-")
    core = [word for word in words if word not in _NOT_PART_OF_AN_IMPORT]
    forms = [words, core, [knowledge().import_names.get(package, package)]]
    if "providers" in words:
        forms.append(["airflow", *words[words.index("providers") :]])
    if "provider" in core:  # airflow-provider-fivetran-async is fivetran_provider_async.
        rest = [word for word in core if word != "provider"]
        forms += [[*rest[:1], "provider", *rest[1:]], [*rest, "provider"]]
    if words[-1] in ("sdk", "client"):
        forms.append(words[:-1])
    spellings = set(map(_letters, forms))
    return spellings | {each.removeprefix("py") for each in spellings}


def _letters(words: list[str]) -> str:
    return "".join(words).replace("_", "").lower()
