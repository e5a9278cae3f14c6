"""What a file holds, without the time and the library version that its format also stores."""

from __future__ import annotations

import bz2
import gzip
import hashlib
import importlib
import io
import lzma
import pickle
import re
import tarfile
import tempfile
import zipfile
from contextlib import closing
from sqlite3 import connect
from typing import IO, Any, Callable

NOT_COMPARED = "<not compared: "
LARGEST_READ_MB = 64
LARGEST_READ = LARGEST_READ_MB * 2**20


def not_compared(what: str) -> str:
    """In place of a value. A comparison that holds one is never `same`."""
    return f"{NOT_COMPARED}{what}>"


def fingerprint(data: bytes) -> str:
    return f"<{len(data)} bytes, SHA-256 {hashlib.sha256(data).hexdigest()[:16]}>"


def meaning_of(file: IO[bytes] | io.BufferedIOBase) -> Any:
    """The format is told by the first bytes, for a name can be anything."""
    data = file.read(LARGEST_READ + 1)
    if len(data) > LARGEST_READ:
        return not_compared(f"a file of more than {LARGEST_READ_MB} MB")
    for signature, read in READERS.items():
        if re.match(signature, data, re.DOTALL):
            try:
                return read(data)
            except ImportError as error:
                return not_compared(f"a file that takes {error.name} to read")
            except Exception:  # it is damaged, or only begins like that format
                break
    try:
        return data.decode()
    except UnicodeDecodeError:
        return fingerprint(data) if b"\0" in data else data.decode(errors="backslashreplace")


def _compressed(name: str, module: Any) -> Callable[[bytes], Any]:
    return lambda data: {name: meaning_of(module.open(io.BytesIO(data)))}


def _zip(data: bytes) -> Any:
    archive = zipfile.ZipFile(io.BytesIO(data))
    if "xl/workbook.xml" in archive.namelist():
        return _workbook(data)
    return {"zip": {name: meaning_of(archive.open(name)) for name in sorted(archive.namelist())}}


def _workbook(data: bytes) -> Any:
    book = importlib.import_module("openpyxl").load_workbook(io.BytesIO(data))
    return {"workbook": [{"sheet": sheet.title, "rows": list(sheet.values)} for sheet in book.worksheets]}


def _tar(data: bytes) -> Any:
    members = {}
    with tarfile.open(fileobj=io.BytesIO(data)) as archive:
        for member in archive:
            file = archive.extractfile(member) if member.isfile() else None
            members[member.name] = meaning_of(file) if file else member.linkname
    return {"tar": members}


def _parquet(data: bytes) -> Any:
    return {"parquet": _columns(importlib.import_module("pyarrow.parquet").read_table(io.BytesIO(data)))}


def _feather(data: bytes) -> Any:
    return {"feather": _columns(importlib.import_module("pyarrow.feather").read_table(io.BytesIO(data)))}


def _columns(table: Any) -> Any:
    return list(table.to_pydict().items())


def _sqlite(data: bytes) -> Any:
    tables = {}
    with tempfile.TemporaryDirectory() as folder:
        with open(f"{folder}/copy", "wb") as copy:
            copy.write(data)
        with closing(connect(copy.name)) as database:
            for kind, name, sql in database.execute("select type, name, sql from sqlite_master").fetchall():
                quoted = name.replace('"', '""')
                rows = database.execute(f'select * from "{quoted}"').fetchall() if kind == "table" else []
                tables[name] = {"definition": sql, "rows": rows}
    return {"SQLite": tables}


def _pickles(data: bytes) -> Any:
    """Loading runs code, but only that of the task which has just run in this process."""
    file, found = io.BytesIO(data), []
    while file.tell() < len(data):
        found.append(pickle.load(file))
    return {"pickle": found}


READERS: dict[bytes, Callable[[bytes], Any]] = {
    rb"\x1f\x8b": _compressed("gzip", gzip),
    rb"BZh[1-9]": _compressed("bzip2", bz2),
    rb"\xfd7zXZ": _compressed("xz", lzma),
    rb"PK(\x03\x04|\x05\x06)": _zip,
    rb".{257}ustar": _tar,
    rb"PAR1": _parquet,
    rb"ARROW1": _feather,
    rb"SQLite format 3\x00": _sqlite,
    rb"\x80[\x02-\x05]": _pickles,
    rb"%PDF-": lambda _: not_compared("a PDF file"),
}
