"""Puts dummies in the place of the secrets in a value. Code that parses the value still can.

A dummy comes from the name under which the secret stood, and keeps only the secret's shape. So a migration
that reads another secret still shows as a difference.
"""

import base64
import json
import random
import re
import string
from contextlib import suppress
from typing import Any
from urllib.parse import quote, unquote_plus

from harness.common.secrets import is_secret_name, random_strings, secrets_in_value

PREFIX = "placeholder-"

_SETTING = re.compile(r"(?i)\s*|true|false|none|null|-?\d{1,3}|(?:~|\.{0,2})/[\w/.-]+\.[a-z]\w{1,5}")
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_HEX = re.compile(r"(?i)[0-9a-f][0-9a-f-]{15,}")
_BASE64 = re.compile(r"(?:[A-Za-z0-9+/]{4}){3,}[A-Za-z0-9+/]{2}(?:==|[A-Za-z0-9+/]=)")
_URL = re.compile(r"(?P<scheme>[\w+.:-]+://)(?:(?P<user>\S*)@)?(?P<host>[^\s/?#;@]*)(?P<rest>\S*)")
_ENCODED_PARAMETER = re.compile(r"""(?<=[?&])([\w.-]+)=([^&\s@"'?%]*+%[^&\s@"']++)(?!@)""")
_ARMOUR_OR_FIELD = re.compile(r"(?P<kept>-----[A-Z ]+-----)|[^\s:,;|]+")
_KEY_OR_SEGMENT = re.compile(r"(?P<kept>(?<=[?&;])[\w.-]+=)|[^/?&;#:]+")


def without_secrets(name: str, text: str, is_secret: bool) -> str:
    """`is_secret` is what the name says of the whole text. Otherwise its parts are judged one by one."""
    if (parsed := _as_json(text)) is not None:
        cleaned = _data_without_secrets(name, parsed, is_secret)
        return text if cleaned == parsed else json.dumps(cleaned)
    if decoded := _json_in_base64(text):
        return base64.b64encode(without_secrets(name, decoded, is_secret).encode()).decode()
    if is_secret:
        return _dummy_of_the_same_shape(name, text)
    return _with_secret_parts_replaced(name, text)


def _as_json(text: str) -> Any:
    """A mapping, a list, or a string that may be JSON once more."""
    if text.lstrip().startswith(("{", "[", '"')):
        with suppress(ValueError):
            return json.loads(text)
    return None


def _json_in_base64(text: str) -> str | None:
    if text.startswith("ey"):  # `{"`
        with suppress(ValueError):
            decoded = base64.b64decode(text, validate=True).decode()
            return decoded if _as_json(decoded) else None
    return None


def _data_without_secrets(name: str, value: Any, is_secret: bool) -> Any:
    match value:
        case dict():
            return _mapping_without_secrets(name, value, is_secret)
        case list():
            return [_data_without_secrets(f"{name}.{n}", item, is_secret) for n, item in enumerate(value)]
        case str():
            return without_secrets(name, value, is_secret)
        case int() | float() if is_secret and _NUMBER.fullmatch(str(value)):
            return type(value)(_dummy_of_the_same_shape(name, str(value)))
    return value


def _mapping_without_secrets(name: str, mapping: dict[str, Any], is_secret: bool) -> dict[str, Any]:
    # {"name": "DB_PASSWORD", "value": "x"}, as containers take their environment
    names_a_secret = any(
        key.lower() in ("name", "key") and is_secret_name(str(item)) for key, item in mapping.items()
    )
    cleaned = {}
    for number, (key, item) in enumerate(mapping.items()):
        safe_key = _with_secret_parts_replaced(f"{name}.key{number}", key)
        holds_secret = is_secret or is_secret_name(key) or (names_a_secret and key.lower() == "value")
        cleaned[safe_key] = _data_without_secrets(f"{name}.{safe_key}", item, holds_secret)
    return cleaned


def _with_secret_parts_replaced(name: str, text: str) -> str:
    """An encoded parameter of a URI can hold JSON or a connection string, so it is a value by itself."""
    first, *rest = _ENCODED_PARAMETER.split(text)
    pieces = [_with_spans_replaced(name, first)]
    for number, (key, encoded, after) in enumerate(zip(rest[::3], rest[1::3], rest[2::3], strict=True), 1):
        value = unquote_plus(encoded)
        cleaned = without_secrets(f"{name}.{key}", value, is_secret_name(key))
        pieces += [f"{key}=", encoded if cleaned == value else quote(cleaned, safe="")]
        pieces.append(_with_spans_replaced(f"{name}.{number}", after))
    return "".join(pieces)


def _with_spans_replaced(name: str, text: str) -> str:
    pieces, position = [], 0
    for number, (start, end) in enumerate(secrets_in_value(text), 1):
        pieces += [text[position:start], _dummy_word(_numbered(name, number), text[start:end])]
        position = end
    return "".join(pieces) + text[position:]


def _dummy_of_the_same_shape(name: str, secret: str) -> str:
    if _SETTING.fullmatch(secret):
        return secret
    if url := _URL.fullmatch(secret):
        user = f"{_dummy_fields(f'{name}.user', url['user'], _ARMOUR_OR_FIELD)}@" if url["user"] else ""
        host = _with_spans_replaced(f"{name}.host", url["host"])
        return url["scheme"] + user + host + _dummy_fields(name, url["rest"], _KEY_OR_SEGMENT)
    return _dummy_fields(name, secret, _ARMOUR_OR_FIELD)


def _dummy_fields(name: str, text: str, fields: re.Pattern[str]) -> str:
    """What separates them stays, as in `user:password` or a list of keys."""
    pieces, position = [], 0
    secret_fields = (field for field in fields.finditer(text) if not field["kept"])
    for number, field in enumerate(secret_fields, 1):
        pieces += [text[position : field.start()], _dummy_word(_numbered(name, number), field[0])]
        position = field.end()
    return "".join(pieces) + text[position:]


def _dummy_word(name: str, secret: str) -> str:
    """A number, hex or base64 stays one, and as long. Any other dummy is safe in a URI, a shell and JSON."""
    if _NUMBER.fullmatch(secret):
        return re.sub(r"\d", "1", _redrawn(name, secret, r"\d", string.digits), count=1)  # Valid as a port.
    if _HEX.fullmatch(secret):
        return _redrawn(name, secret, r"\w", "0123456789abcdef")
    if _BASE64.fullmatch(secret) or random_strings(secret) == [(0, len(secret))]:
        return _redrawn(name, secret, r"[^=]", string.ascii_letters + string.digits)
    return PREFIX + re.sub(r"[^\w.-]", lambda other: f"_{ord(other[0]):x}", name, flags=re.ASCII)


def _redrawn(name: str, secret: str, character: str, alphabet: str) -> str:
    # Only `random()` gives the same in every release of Python.
    draw = random.Random(ascii(name)).random
    return re.sub(character, lambda _: alphabet[int(draw() * len(alphabet))], secret)


def _numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name}-{number}"
