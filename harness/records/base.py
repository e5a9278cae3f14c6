"""What all records share."""

import hashlib
import json

from pydantic import BaseModel, ConfigDict
from pydantic_core import to_jsonable_python

Files = dict[str, str]
"""Text by POSIX path relative to the project, with LF line ends and no byte order mark."""


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def digest(*parts: object) -> str:
    """A fingerprint of records and plain data that is the same on every machine."""
    canonical = json.dumps(to_jsonable_python(parts), sort_keys=True)
    return hashlib.sha256(canonical.encode()).hexdigest()
