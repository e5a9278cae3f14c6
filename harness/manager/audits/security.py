"""Does the change add a secret or a risky call? What the legacy code had is not the migration's doing."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from harness.manager.syntax import read_python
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
SECRETS = {
    "a private key": r"-----BEGIN [A-Z ]*PRIVATE KEY-----",
    "an AWS access key": r"\b(?:AKIA|ASIA)[A-Z0-9]{16}\b",
    "an API token": r"\b(?:gh[pousr]_|github_pat_|xox[abprs]-|sk-|sk_live_|AIza)[\w-]{20,}",
    "a Slack webhook": r"hooks\.slack\.com/services/[\w/]{20,}",
    "a password in a URL": r"(?<=://)[^\s:/@{}]+:[^\s/@{}$]{3,}(?=@)",
    "a password or token": r"""(?ix) (?:password|passwd|pwd|secret|token|(?:api|secret|access)_?key)
        ["']? [ \t]*[:=][ \t]*
        (?: ["'](?P<quoted>[^\s"'{}$]{6,})["'] | (?<=:[ ])(?P<bare>[\w+/=!@-]{6,})$ )""",
}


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
            yield Risk("risky-call", "pipe to shell", message, path, _line_of(match))


def _danger(name: str, call: ast.Call) -> str | None:
    keywords = {each.arg: each.value.value for each in call.keywords if isinstance(each.value, ast.Constant)}
    if keywords.get("verify") is False:
        return "turns off certificate checks"
    if keywords.get("shell") is True:
        return "hands its command to a shell"
    if name in ("yaml.load", "yaml.load_all") and "SafeLoader" not in ast.unparse(call):
        return "can run code from data"
    return next(
        (danger for danger, names in RISKY_CALLS.items() if any(fnmatchcase(name, glob) for glob in names)),
        None,
    )


def _secrets(files: Files) -> Iterator[Risk]:
    for path, text in files.items():
        for kind, pattern in SECRETS.items():
            for match in re.finditer(pattern, text, re.MULTILINE):
                message = f"The change adds what looks like {kind}. Keep it in a Connection or a Variable."
                yield Risk("secret", match[match.lastgroup or 0], message, path, _line_of(match))


def _line_of(match: re.Match[str]) -> int:
    return match.string.count("\n", 0, match.start()) + 1
