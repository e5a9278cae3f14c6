"""Text that is safe to show, whoever wrote it."""

import json
import re
from typing import Any

# Control characters drive a terminal. The others hide or reorder text, or cannot be saved as UTF-8.
_UNSEEN = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)
_SURROGATE = re.compile("[\ud800-\udfff]")


def printable(text: str) -> str:
    """With each character that could act, or hide, spelled out as its escape."""
    return _UNSEEN.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def path_as_text(path: str) -> str:
    r"""With each byte that is not UTF-8 spelled out, as in `caf\xe9.py`."""
    return path.encode(errors="surrogateescape").decode(errors="backslashreplace")


def without_surrogates(data: Any) -> Any:
    """JSON data with each half of a surrogate pair spelled out, for UTF-8 cannot hold one."""
    text = json.dumps(data, ensure_ascii=False)
    spelled, found = _SURROGATE.subn(lambda half: rf"\\u{ord(half[0]):04x}", text)
    return json.loads(spelled) if found else data


def one_line(text: str, longest: int | None = None) -> str:
    line = re.sub(r"[ \t]*\n\s*", " ", printable(text)).strip()
    return line if longest is None else shortened(line, longest)


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def some(names: list[str], most: int = 4) -> str:
    rest = len(names) - most
    return ", ".join(names[:most]) + (f" and {rest} more" if rest > 0 else "")
