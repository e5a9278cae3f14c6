"""Finds secrets in what is about to be sent, puts placeholders in their place, and takes those out again."""

import ast
import itertools
import json
import re
import warnings
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote_plus

PLACEHOLDER = re.compile(r"__SECRET_\d+__")
SHORTEST_TO_FOLLOW = 5

# `password_var` or `token_conn_id` says where a secret is kept, and is none itself.
NAME = r"""(?i: pass(?:word|wd|phrase) | (?<![a-z])(?:pass|pwd?)(?![a-z]) | secret | token | credential
    | (?<![a-z])auth(?![\w-])
    | (?: api|app|access|account|private|client|consumer|fernet|signing|encryption|auth|license|routing
        | webhook|subscription|service|master|ssh|hmac|jwt )[_-]?key )
    [\w-]{0,30}+ (?<!(?i:_id|_by)) (?<!(?i:_var|_env|_url|_uri|_dir|_arn)) (?<!(?i:name|path|file|type))
    (?<!(?i:prefix|suffix))"""
QUOTED = r"""[rbfRBF]{0,2} (?P<quote>\\?["']{3}|\\?["']) (?P<secret>(?:\\.|[^\\\n])*?) (?P=quote)"""
BARE = r"""(?P<bare> [^\s"'\\$<{(\[|*&=][^\s"'\\;&]*+ )"""
PATTERNS = [
    re.compile(pattern, re.VERBOSE | re.MULTILINE)
    for pattern in (
        rf"""{NAME} \\?["']? \]? (?: :[ ]*str )? [ \t]* (?:==?|:) \s* (?:\(\s*)? {QUOTED}""",
        rf"""(?:get|getenv|set|setdefault)\( \s* (?:key=)?
            ["'][\w.-]{{0,60}}? {NAME} ["'] ,\s* (?:\w+=)? {QUOTED}""",
        rf"""\bset_{NAME} \( \s* {QUOTED}""",
        rf"""(?:auth[ ]?=[ ]?|Auth|\.login)\( [^,()\n]+ ,\s* {QUOTED}""",
        rf"""(?i: identified[ ]by | \bpassword ) [ ]+ {QUOTED}""",
        rf"""--[\w-]{{0,30}}? {NAME} (?: [ ]+ | ["'],\s* ) {QUOTED}""",
        rf"""--[\w-]{{0,30}}? {NAME} [ ]+ (?!-) {BARE}""",
        rf"""{NAME} = {BARE}""",
        rf"""{NAME} [ ]* (?::|[ ]=) [ ]+ {BARE} (?=[ \t]*(?:\#|$|["']))""",
        rf"""^[ -]* [\w.-]{{0,60}}? {NAME} :[ ]+ (?P<bare> \w+ (?:[ ][^\s\#=|]+)+ ) [ ]*(?:\#|$)""",
        rf"""{NAME} :[ ]+ [>|][+-]? \n[ ]+ (?P<secret>.+)""",
        rf"""name["']? [:=][ ]* ["']? [\w.-]{{0,60}}? {NAME} ["']? ,? \s+
            ["']? value ["']? [:=][ ]* (?: ["'] | (?=\S+$) ) (?P<bare>[^\s"']+)""",
        r"""\b(?:mysql\w*|sshpass) [^\n]{0,200}? [ ]-p[ ]?["']? (?P<secret>[^\s"'$]{3,})""",
        r"""(?: ://[^\s:/@]* | [ ](?:-u|--user)[ ]["']?[\w.@-]+ )
            : (?P<secret>[^\s/"']+(?=@) | [^\s/"'@]{4,}(?=["']?[ ]))""",
        r"""\b(?:Bearer|Basic|Token) [ ] (?P<secret>(?=[A-Za-z]*[\d=_.-])[\w.+/=-]{8,})""",
        r"""(?:hooks\.slack\.com/services|discord(?:app)?\.com/api/webhooks|office\.com/webhook\w*)
            / (?P<secret>[\w/@-]+)""",
        r"""\b(?P<secret> (?:AKIA|ASIA)[A-Z0-9]{16} | eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*
            | (?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|sk-|[sr]k_live_|AIza|SG\.)[\w.-]{16,} )""",
        r"""\b(?P<bare>(?=[A-Za-z]*+\d)[A-Za-z0-9]{32,}+)\b""",
    )
]
PRIVATE_KEY = re.compile(r"PRIVATE KEY(?: BLOCK)?-----(?P<body>[^-]+)-----END")
KEY_LINE = re.compile(r"\\+[nr]|(?P<secret>[A-Za-z0-9+/=]{2,})")
NO_SECRET = re.compile(
    r"(?i)\W*|none|null|true|false|\d{1,3}|.*\{\{.*\}\}.*|\$?\{[\w.\[\]'\"]+\}|\$[A-Z_]+|%s"
)


class ConversationSecrets:
    """The secrets of one conversation. Placeholders are numbered, so they tell nothing about the value."""

    def __init__(self, facts: Any) -> None:
        """`facts` is plain data. A text under a key that ends in `.py` is read as Python."""
        texts = list(_texts(facts))
        self._names = {name for key, text in texts for name in _names_in(key, text)}
        taken = {mark for _, text in texts for mark in PLACEHOLDER.findall(text)}
        self._unused = (mark for n in itertools.count(1) if (mark := f"__SECRET_{n}__") not in taken)
        self._marks: dict[str, str] = {}
        for _, text in texts:
            self._hide_recognised(text)

    def count_in(self, text: str) -> int:
        return len(set(PLACEHOLDER.findall(text)) & set(self._marks.values()))

    def hide(self, facts: Any) -> Any:
        """The same data with placeholders. No line is added or lost, so line numbers hold."""
        if isinstance(facts, dict):
            return {key: self.hide(value) for key, value in facts.items()}
        if isinstance(facts, list):
            return [self.hide(value) for value in facts]
        return self._hide_known(self._hide_recognised(facts)) if isinstance(facts, str) else facts

    def restore(self, code: str) -> str:
        values = {mark: value for value, mark in self._marks.items()}
        return PLACEHOLDER.sub(lambda match: values.get(match[0], match[0]), code)

    def _hide_recognised(self, text: str) -> str:
        pieces, position = [], 0
        for start, end in sorted(self._spans(text), key=lambda span: (span[0], -span[1])):
            if end > position:
                start = max(start, position)
                pieces += [text[position:start], self._mark(text[start:end])]
                position = end
        return "".join(pieces) + text[position:]

    def _hide_known(self, text: str) -> str:
        """Also where nothing gives a secret away, as in a rendered command or a comment."""
        for value in sorted(self._marks, key=len, reverse=True):
            # The password `airflow` must not take every import with it.
            if len(value) >= SHORTEST_TO_FOLLOW and value not in self._names:
                for spelling in (each for each in _spellings(value) if each in text):
                    text = text.replace(spelling, self._mark(spelling))
                text = self._hide_stumps(text, value) if "…" in text else text
        return text

    def _hide_stumps(self, text: str, value: str) -> str:
        """A check shortens a long value, and may cut through a secret."""
        for length in range(len(value) - 1, SHORTEST_TO_FOLLOW - 1, -1):
            if f"{value[:length]}…" in text:
                text = text.replace(f"{value[:length]}…", f"{self._mark(value[:length])}…")
            if f"…{value[-length:]}" in text:
                text = text.replace(f"…{value[-length:]}", f"…{self._mark(value[-length:])}")
        return text

    def _mark(self, value: str) -> str:
        if value not in self._marks:
            self._marks[value] = next(self._unused)
        return self._marks[value]

    def _spans(self, text: str) -> Iterator[tuple[int, int]]:
        for key in PRIVATE_KEY.finditer(text):
            yield from (line.span() for line in KEY_LINE.finditer(text, *key.span("body")) if line["secret"])
        for match in itertools.chain.from_iterable(pattern.finditer(text) for pattern in PATTERNS):
            group = "bare" if "bare" in match.re.groupindex else "secret"
            value = match[group]
            is_code = group == "bare" and re.split(r"[.,:()\[\]]", value)[0] in self._names
            if not (is_code or NO_SECRET.fullmatch(value.rstrip(",)")) or PLACEHOLDER.search(value)):
                yield match.span(group)


def _spellings(written: str) -> Iterator[str]:
    """As it stands in code, and as a check or a URL may show its value."""
    for value in dict.fromkeys((written, written.replace("\\\\", "\\"))):
        yield from (value, repr(value)[1:-1], json.dumps(value)[1:-1], quote_plus(value))


def _texts(facts: Any, key: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(facts, dict):
        for name, value in facts.items():
            yield from _texts(value, name)
    elif isinstance(facts, list):
        for value in facts:
            yield from _texts(value)
    elif isinstance(facts, str):
        yield key, facts


def _names_in(path: str, text: str) -> Iterator[str]:
    """The words that are code or a file's name, whatever else they may be."""
    if "." not in path:
        return
    yield from re.split(r"[/.]", path)
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text if path.endswith(".py") else "")
    except (SyntaxError, ValueError):
        return
    for node in ast.walk(tree):
        for field in ("id", "attr", "arg", "name", "module"):
            if isinstance(name := getattr(node, field, None), str):
                yield from name.split(".")
