"""Has libpq talk to this process, over one end of a socket pair, where it would connect to a server.

libpq is C, so it never calls Python's `socket`. It finds the C library's `connect` through a table of
addresses in its own memory, and that entry is replaced. No connection is made, and the sandbox is as it was.

https://refspecs.linuxfoundation.org/elf/gabi4+/ch4.reloc.html
"""

from __future__ import annotations

import ctypes
import mmap
import os
import socket
import struct
import sys
from pathlib import Path
from typing import Callable, Iterator, NamedTuple

IS_POSSIBLE = sys.platform == "linux" and sys.maxsize > 2**32
SECTION, RELOCATION, SYMBOL = struct.Struct("<4xI16xQQI20x"), struct.Struct("<Q4xI8x"), struct.Struct("<I20x")
HOLDS_RELOCATIONS = 4
Connect = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int, ctypes.c_void_p, ctypes.c_uint)

_replacements: list[object] = []
"""C holds only their addresses."""


class Section(NamedTuple):
    kind: int
    offset: int
    size: int
    link: int


class LoadedFile(ctypes.Structure):
    """`Dl_info`"""

    _fields_ = [(name, ctypes.c_size_t) for name in ("path", "base", "symbol", "address")]


def answer_connections(extension: str, serve: Callable[[socket.socket], None]) -> None:
    """For the libpq behind this extension module. `serve` gets the other end, and must not block."""

    def connect(descriptor: int, *_: object) -> int:
        ours, theirs = socket.socketpair()
        with theirs:
            theirs.setblocking(False)
            os.dup2(theirs.fileno(), descriptor, inheritable=False)
        ours.setblocking(True)
        serve(ours)
        return 0

    replacement = Connect(connect)
    _replacements.append(replacement)
    process, libpq = ctypes.CDLL(None), LoadedFile()
    process.dladdr(ctypes.CDLL(extension).PQconnectPoll, ctypes.byref(libpq))
    image = Path(os.fsdecode(ctypes.string_at(libpq.path))).read_bytes()
    for offset in _entries_for(b"connect", image):
        entry = libpq.base + offset
        page = ctypes.c_void_p(entry - entry % mmap.PAGESIZE)
        if process.mprotect(page, mmap.PAGESIZE, mmap.PROT_READ | mmap.PROT_WRITE):
            raise OSError("libpq could not be pointed at the stand-in for PostgreSQL")
        ctypes.c_void_p.from_address(entry).value = ctypes.cast(replacement, ctypes.c_void_p).value


def _entries_for(function: bytes, image: bytes) -> Iterator[int]:
    """Where an ELF file keeps the address of a function of another library."""
    start, count = struct.unpack_from("<40xQ12xH", image)
    sections = [Section(*fields) for fields in SECTION.iter_unpack(image[start:][: count * SECTION.size])]
    for table in sections:
        if table.kind != HOLDS_RELOCATIONS:
            continue
        symbols = sections[table.link]
        names = sections[symbols.link]
        for offset, symbol in RELOCATION.iter_unpack(image[table.offset : table.offset + table.size]):
            (name,) = SYMBOL.unpack_from(image, symbols.offset + symbol * SYMBOL.size)
            if image.startswith(function + b"\0", names.offset + name):
                yield offset
