"""The syntax and lint errors that an edit brings in. Nothing is run."""

from collections import Counter
from collections.abc import Iterator

import yaml

from harness.common import ruff
from harness.records.base import Files

# Undefined names, dead imports, and statements that parse but do not compile.
RUFF_RULES = "F401,F404,F701,F702,F704,F706,F821,F822,F823"


def new_errors(before: Files, after: Files) -> list[str]:
    errors = []
    for path, text in after.items():
        if text == before.get(path):
            continue
        inherited = Counter(message for _, message in _errors(path, before.get(path, "")))
        for line, message in _errors(path, text):
            inherited[message] -= 1
            if inherited[message] < 0:
                errors.append(f"{path}:{line}: {message}.")
    return errors


def _errors(path: str, text: str) -> Iterator[tuple[int, str]]:
    if path.endswith(".py"):
        for diagnostic in ruff.diagnostics(text, "--target-version=py312", f"--select={RUFF_RULES}"):
            yield diagnostic.line, diagnostic.message
    elif path.endswith((".yaml", ".yml")):
        try:
            list(yaml.parse(text, yaml.SafeLoader))
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            yield line, f"Not YAML: {error.problem}"
        except yaml.YAMLError:
            yield 1, "Not YAML: it holds a control character"
