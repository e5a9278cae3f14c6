"""The syntax and lint errors that an edit brings in. Nothing is run."""

import json
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator

import yaml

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
        options = [
            "--isolated",
            "--no-cache",
            "--exit-zero",
            "--output-format=json",
            "--target-version=py312",
        ]
        command = [sys.executable, "-Pm", "ruff", "check", *options, f"--select={RUFF_RULES}", "-"]
        report = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
        yield from ((error["location"]["row"], error["message"]) for error in json.loads(report))
    elif path.endswith((".yaml", ".yml")):
        try:
            list(yaml.parse(text, yaml.SafeLoader))
        except yaml.MarkedYAMLError as error:
            yield error.problem_mark.line + 1 if error.problem_mark else 1, f"Not YAML: {error.problem}"
        except yaml.YAMLError:
            yield 1, "Not YAML: it holds a control character"
