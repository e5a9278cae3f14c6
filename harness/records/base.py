"""What all records share."""

import hashlib
import json
from typing import Any

from pydantic import BaseModel, ConfigDict, TypeAdapter

Files = dict[str, str]
"""Text by POSIX path relative to the project, with LF line ends and no byte order mark."""

_ANYTHING: TypeAdapter[Any] = TypeAdapter(Any)


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def digest(*parts: object) -> str:
    """A fingerprint of records and plain data that is the same on every machine.

    Defaults are left out, so that a field which a later release adds voids no approval.
    """
    canonical = json.dumps(_ANYTHING.dump_python(parts, mode="json", exclude_defaults=True), sort_keys=True)
    return hashlib.sha256(canonical.encode()).hexdigest()
