"""Chooses the providers and the declared packages that a project's code needs."""

import re
from collections.abc import Collection, Mapping

from packaging.requirements import Requirement

from harness.estate.knowledge import knowledge

PROVIDER = "apache-airflow-providers-"
_BEFORE_PROVIDERS = re.compile(r"airflow\.(?:contrib\.\w+|hooks|operators|sensors|(?=kubernetes))\.?(\w+)")
_TASK_DECORATORS = {
    "task.docker": "docker",
    "task.kubernetes": "cncf.kubernetes",
    "task.pyspark": "apache.spark",
}
_NOT_PART_OF_AN_IMPORT = {"airflow", "apache", "astronomer", "binary", "py", "python"}


def providers_used(imports: Collection[str], code: str) -> set[str]:
    """By module. An import from before the providers counts for the one that it moved to."""
    known = knowledge().providers
    found = {provider for decorator, provider in _TASK_DECORATORS.items() if f"@{decorator}" in code}
    for dotted in imports:
        parts = dotted.split(".")
        if parts[:2] == ["airflow", "providers"]:
            found |= {".".join(parts[2:3]), ".".join(parts[2:4])} & known.keys()
        elif parts[0] == "kubernetes":  # Pods are described with its models, and its provider brings it.
            found.add("cncf.kubernetes")
        elif old := _BEFORE_PROVIDERS.match(dotted):
            words = {word.lower() for word in re.findall(r"[A-Z]?[a-z0-9]+|[A-Z][A-Z0-9]*(?![a-z])", old[1])}
            found |= {name for name, provider in known.items() if words & {*provider.words}}
    return found


def provider_packages(providers: Collection[str], generation: int) -> tuple[str, ...]:
    """What to install for these providers: packages, or extras on 1.10."""
    if generation == 1:
        return tuple(sorted(filter(None, {knowledge().providers[name].extra for name in providers})))
    wanted = {*providers} - {*knowledge().built_in[generation]}
    return tuple(sorted(PROVIDER + name.replace(".", "-") for name in wanted))


def declared_and_used(
    declared: Mapping[str, Requirement], imports: Collection[str]
) -> dict[str, Requirement]:
    """A project may declare hundreds of packages. Only those that its DAG code imports are installed."""
    names = {".".join(dotted.split(".")[:depth]) for dotted in imports for depth in (1, 2, 3, 4)}
    spellings = {_letters(name) for name in names}
    return {name: each for name, each in sorted(declared.items()) if _spellings_of(name) & spellings}


def _spellings_of(package: str) -> set[str]:
    words = package.split("-")
    core = [word for word in words if word not in _NOT_PART_OF_AN_IMPORT]
    forms = [words, core, words[1:] if package.startswith(PROVIDER) else []]
    if "provider" in core:  # airflow-provider-fivetran-async is fivetran_provider_async.
        rest = [word for word in core if word != "provider"]
        forms += [[*rest[:1], "provider", *rest[1:]], [*rest, "provider"]]
    if words[-1] in ("python", "sdk", "client"):
        forms.append(words[:-1])
    spellings = {_letters("".join(form)) for form in (*forms, [knowledge().import_names.get(package, "")])}
    return (spellings | {each.removeprefix("py") for each in spellings}) - {"", "airflow"}


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def for_a_newer_airflow(packages: Mapping[str, Requirement]) -> tuple[str, ...]:
    """A package that is written against Airflow loses its pin. Providers are listed apart."""
    official = provider_packages(knowledge().providers, 2) + provider_packages(knowledge().providers, 3)
    return tuple(
        name if "airflow" in name or name in knowledge().tied_to_airflow else str(requirement)
        for name, requirement in packages.items()
        if name not in official and "backport-providers" not in name
    )
