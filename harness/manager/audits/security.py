"""Does the change add a secret or a risky call? What the legacy code had is not the migration's doing."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from harness.common.python_source import TOO_DEEP, read_python
from harness.common.secrets import evident_secrets
from harness.records.base import Files
from harness.records.briefs import ManagerBrief
from harness.records.findings import Finding

RISKY_CALLS = {
    "runs text as code": ("eval", "exec", "__import__", "builtins.eval", "builtins.exec"),
    "runs a shell or a program": ("os.system", "os.popen", "os.exec*", "os.spawn*", "subprocess.*"),
    "can run code from data": ("pickle.load*", "dill.load*", "marshal.load*", "yaml.unsafe_load*"),
    "reaches the network": ("requests.*", "httpx.*", "urllib.request.*", "socket.socket", "smtplib.*"),
    "deletes a tree of files": ("shutil.rmtree",),
    "turns off certificate checks": ("ssl._create_unverified_context",),
}
PIPE_TO_SHELL = re.compile(r"\b(?:curl|wget)\b[^|\n]*\|\s*(?:sudo\s+)?(?:ba|z)?sh\b")


class Risk(NamedTuple):
    rule: str
    identity: str
    """Equal for the same risk before and after the migration. It may be a secret, so it is never shown."""
    message: str
    path: str
    line: int


def audit(brief: ManagerBrief) -> list[Finding]:
    inherited = Counter(risk.identity for risk in _risky_calls(brief.legacy))
    added = []
    for risk in _risky_calls(brief.candidate.files):
        inherited[risk.identity] -= 1
        if inherited[risk.identity] < 0:
            added.append(risk)
    legacy_text = "".join(brief.legacy.values())
    added += [risk for risk in _secrets(brief.candidate.files) if risk.identity not in legacy_text]
    added += _unreadable(brief.candidate.files)
    return [
        Finding(raised_by="security", rule=rule, path=path, line=line, message=message, severity=3)
        for rule, _, message, path, line in added
    ]


def _risky_calls(files: Files) -> Iterator[Risk]:
    for path, text in files.items():
        for name, call in sorted(read_python(path, text).calls(), key=lambda pair: pair[1].lineno):
            if danger := _danger(name, call):
                message = f"The change adds a call of {name}, which {danger}."
                yield Risk("risky-call", f"{name} {danger}", message, path, call.lineno)
        for match in PIPE_TO_SHELL.finditer(text):
            message = "The change pipes a download into a shell."
            line = text.count("\n", 0, match.start()) + 1
            yield Risk("risky-call", "pipe to shell", message, path, line)


def _unreadable(files: Files) -> Iterator[Risk]:
    """The fixers can read such a file, so nothing else says that its calls went unchecked."""
    for path, text in files.items():
        if read_python(path, text).fault == TOO_DEEP:
            message = f"The file could not be checked for risky calls: {TOO_DEEP.message}."
            yield Risk("risky-call", "unreadable", message, path, 1)


def _danger(name: str, call: ast.Call) -> str | None:
    keywords = {each.arg: each.value.value for each in call.keywords if isinstance(each.value, ast.Constant)}
    if keywords.get("verify") is False:
        return "turns off certificate checks"
    if keywords.get("shell") is True:
        return "hands its command to a shell"
    if name in ("yaml.load", "yaml.load_all") and "SafeLoader" not in ast.unparse(call):
        return "can run code from data"
    for danger, globs in RISKY_CALLS.items():
        if any(fnmatchcase(name, glob) for glob in globs):
            return danger
    return None


def _secrets(files: Files) -> Iterator[Risk]:
    for path, text in files.items():
        for kind, value, line in evident_secrets(text):
            message = f"The change adds what looks like {kind}. Keep it in a Connection or a Variable."
            yield Risk("secret", value, message, path, line)
