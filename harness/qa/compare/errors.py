"""Tells whether two errors are one and the same. Failing in a new way is a fault like any other."""

import re

from harness.qa.compare.comparison import Comparison, Place
from harness.qa.observation import Failure

FAULTS_OF_CODE = frozenset(
    "AttributeError ImportError KeyError ModuleNotFoundError NameError NotImplementedError RuntimeError "
    "SyntaxError TemplateAssertionError TemplateNotFound TemplateSyntaxError TypeError UnboundLocalError "
    "UndefinedError".split()
)
ABOUT_A_NAME = frozenset(("AttributeError", "KeyError", "NameError", "UndefinedError", "ModuleNotFoundError"))
OUT_OF_TIME = "TimeIsUp"
FAILS_ON_BOTH = "it fails on both sides"
FAILS_ON_LEGACY = "it fails on the legacy Airflow"
QUOTED = re.compile(r"'([^']*)'")
PARTICULAR = re.compile(r"""(?<!\w)'[^']*'|"[^"]*"|\S*/\S*[\w/]|\d+(?:[-:.]\d+)*""")
NAME_OF_A_TYPE = re.compile(r"'(?!NoneType)[\w.]+'")


def is_new_fault(legacy: Failure | None, target: Failure | None) -> bool:
    return target is not None and not is_same(legacy, target)


def is_same(legacy: Failure | None, target: Failure | None) -> bool:
    if legacy is None or target is None:
        return False
    if legacy.kind == target.kind == OUT_OF_TIME:
        return True
    return _is_in_the_same_place(legacy, target) and _says_the_same(legacy, target)


def difference(
    place: Place, subject: str, legacy: Failure | None, target: Failure, otherwise: str, prefix: str = ""
) -> Comparison:
    """`otherwise` is what was expected if the legacy side had no error."""
    if legacy and _differs_only_in_its_message(legacy, target):
        # As values, for a message can hold noise.
        return place.compare(f"{subject}: message of the {target.kind}", legacy.message, target.message)
    return place.differs(subject, "another error" if legacy else otherwise, f"{prefix}{target}")


def may_be_a_refused_answer(legacy: Failure | None, target: Failure) -> bool:
    """After a made-up answer, each version of a library objects to it in its own way."""
    if target.is_the_projects or target.kind in ("ImportError", "ModuleNotFoundError", "NameError"):
        return False
    if target.place is None:
        return legacy is None or legacy.place is None
    if legacy is None or legacy.is_the_projects or legacy.statement != target.statement:
        return False
    return target.kind not in FAULTS_OF_CODE or legacy.kind == target.kind not in ABOUT_A_NAME


def lacks_a_file_either_way(legacy: Failure | None, target: Failure) -> bool:
    """At one statement, the target's library says that a file is missing, and the legacy one only chokes."""
    if legacy is None or not legacy.origin == target.origin == "library":
        return False
    is_one_statement = legacy.statement == target.statement
    return is_one_statement and (legacy.kind, target.kind) == ("ValueError", "FileNotFoundError")


def got_further(legacy: Failure | None, target: Failure) -> bool:
    """Another version of a library takes what the legacy one refused, and objects to something later."""
    if legacy is None or not legacy.origin == target.origin == "library" or target.kind in FAULTS_OF_CODE:
        return False
    statements_left = set(legacy.statements) - set(target.statements)
    return not statements_left.isdisjoint(target.passed)


def _differs_only_in_its_message(legacy: Failure, target: Failure) -> bool:
    is_of_one_kind = legacy.kind == target.kind and target.kind not in ABOUT_A_NAME
    return is_of_one_kind and _is_in_the_same_place(legacy, target)


def _is_in_the_same_place(legacy: Failure, target: Failure) -> bool:
    return legacy.function == target.function or legacy.statement == target.statement


def _says_the_same(legacy: Failure, target: Failure) -> bool:
    if legacy.message == target.message:
        # Providers keep a message and give it a better class.
        is_from_a_library = not legacy.is_the_projects and not target.is_the_projects
        return legacy.kind == target.kind or (is_from_a_library and bool(target.message))
    if "raise" in (legacy.origin, target.origin):
        return False
    if legacy.kind in ABOUT_A_NAME and target.kind in ABOUT_A_NAME:
        return _lacks_the_same_name(legacy, target)
    return (
        legacy.kind == target.kind and legacy.statement == target.statement and _is_reworded(legacy, target)
    )


def _lacks_the_same_name(legacy: Failure, target: Failure) -> bool:
    before, after = QUOTED.findall(legacy.message), QUOTED.findall(target.message)
    if not before or not after:
        return legacy.statement == target.statement and before == after
    return before[-1:] == after[-1:]


def _is_reworded(legacy: Failure, target: Failure) -> bool:
    """One message may name more than the other, but no other path, name or number."""
    before, after = _particulars(legacy), _particulars(target)
    return before <= after or after <= before


def _particulars(failure: Failure) -> set[str]:
    message = failure.message
    if failure.kind == "TypeError" and "argument" not in message:
        message = NAME_OF_A_TYPE.sub("", message)  # classes are renamed between versions
    return {found.strip("'\"") for found in PARTICULAR.findall(message)}
