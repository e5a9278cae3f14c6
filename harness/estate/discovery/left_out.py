"""Which units need a file that the harness leaves out, and which DAGs it leaves out altogether.

Units are found among the files that were taken in. Here they are found once more, as if nothing had been
left out. What lies behind a link is scanned for that, and is not kept, shown or run.
"""

import os
import re
import zipfile
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from harness.common.plain import path_as_text
from harness.common.text import MAX_FILE_BYTES, text_or_nothing
from harness.estate import paths
from harness.estate.discovery import ignore_files
from harness.estate.discovery.resources import SUFFIXES
from harness.estate.discovery.units import discover_code_units, loaded_by_airflow
from harness.estate.files import Listing, is_third_party
from harness.records.layout import Layout
from harness.records.units import LeftOut, Unit, UnitKind

MOST_ENTRIES = 5000
"""Of one folder that is left out."""
HIDDEN = "its name, or that of its folder, starts with a dot. Rename it"
ZIPPED = "it is a zip of DAGs. Unpack it"

_CODE = (".py", *SUFFIXES)


def with_left_out(units: Sequence[Unit], root: Path, listing: Listing, layout: Layout) -> list[Unit]:
    """The units, each with what it lacks, and then one more for each DAG file that is left out.

    `root` and `listing` are those of the project itself. The units may have been found in a copy.
    """
    gaps = _Gaps(root, listing, layout)
    marked = [unit.model_copy(update={"left_out": gaps.needed_by(unit)}) for unit in units]
    return [*marked, *gaps.dag_units()]


class _Gaps:
    def __init__(self, root: Path, listing: Listing, layout: Layout) -> None:
        self._root, self._layout, self._taken = root, layout, listing.files
        self._files: dict[str, str] = {}
        """Why each is left out."""
        self._closed: dict[str, str] = {}
        """The same for folders of which the contents are not known."""
        for path, why in listing.left_out.items():
            self._look_into(path, why, is_data=path in listing.data_folders)
        self._add_hidden(listing.hidden)
        for path in self._files.keys() & self._taken:
            del self._files[path]
        code = [path for path in self._files if path.endswith(_CODE)]
        found = discover_code_units(root, sorted([*self._taken, *code]), layout) if code else []
        self._units = {unit.path: unit for unit in found}

    def needed_by(self, unit: Unit) -> tuple[LeftOut, ...]:
        if whole := self._units.get(unit.path):
            used = [*whole.files, *(path for helper in whole.helpers for path in self._units[helper].files)]
        else:
            used = [*unit.files, *unit.helpers]
        needed = {path: self._files[path] for path in used if path in self._files}
        if self._closed:
            code = "\n".join(text_or_nothing(self._root / path) for path in used)
            needed |= {folder: why for folder, why in self._closed.items() if _names_folder(code, folder)}
        return tuple(LeftOut(path=path_as_text(path), why=why) for path, why in sorted(needed.items()))

    def dag_units(self) -> Iterator[Unit]:
        dags = [path for path, unit in self._units.items() if unit.kind == UnitKind.DAG]
        found = {path: self._files[path] for path in dags if path in self._files}
        zips = [path for path in (*self._taken, *self._files) if path.lower().endswith(".zip")]
        ignores = ignore_files.among(self._taken, self._layout.dags)
        for path in loaded_by_airflow(self._root, self._layout, [*zips, *self._closed], ignores):
            if path in self._closed:
                found[path] = self._closed[path]
            elif _may_hold_dags(self._root / path):
                found[path] = ZIPPED
        for path, why in sorted(found.items()):
            name, folder = path_as_text(path), paths.holder(path, self._layout.dags)
            itself = LeftOut(path=name, why=why)
            yield Unit(path=name, kind=UnitKind.DAG, files=(name,), dag_folder=folder, left_out=(itself,))

    def _look_into(self, path: str, why: str, is_data: bool) -> None:
        place = self._root / path
        if os.path.isdir(place):
            entries = list(islice(_files_under(self._root, path), MOST_ENTRIES))
            self._files |= dict.fromkeys(filter(None, entries), why)
            is_known = is_data or (len(entries) < MOST_ENTRIES and os.access(place, os.R_OK))
            if not is_known:
                self._closed[path] = why
        elif os.path.isfile(place) or (place.suffix and not os.path.exists(place)):
            self._files[path] = why
        elif not os.path.exists(place):
            self._closed[path] = why

    def _add_hidden(self, hidden: list[str]) -> None:
        """Airflow loads hidden DAG files. Other hidden files are mostly tools', and count only if named."""
        is_dag_code, others = re.compile(r"\.(py|zip)$").search, {}
        for entry in hidden:
            for path in filter(None, islice(_files_under(self._root, entry), MOST_ENTRIES)):
                if is_dag_code(path) and paths.holder(path, self._layout.dags):
                    self._files[path] = HIDDEN
                elif path.endswith(SUFFIXES):
                    others[path] = paths.name(entry)
        if others:
            code = "\n".join(text_or_nothing(self._root / p) for p in self._taken if p.endswith(".py"))
            named = {name for name in set(others.values()) if re.search(rf"""["'/]{re.escape(name)}""", code)}
            self._files |= {path: HIDDEN for path, name in others.items() if name in named}


def _files_under(root: Path, top: str) -> Iterator[str | None]:
    """With None for each folder, so that whoever counts the entries also ends a loop of links."""
    if os.path.isfile(root / top):
        yield top
    for folder, folders, files in os.walk(root / top, followlinks=True):
        yield None
        if is_third_party(paths.name(folder), [*folders, *files]):
            folders.clear()
            continue
        folders.sort()
        relative = Path(folder).relative_to(root).as_posix()
        yield from (f"{relative}/{name}" for name in sorted(files) if os.path.isfile(f"{folder}/{name}"))


def _names_folder(code: str, folder: str) -> bool:
    name = re.escape(paths.name(folder))
    return bool(re.search(rf"""["'/]{name}["'/]|(?:from|import) (?:\w*\.)*{name}\b""", code))


def _may_hold_dags(archive: Path) -> bool:
    """Airflow's own test, which looks only at the top of a zip."""
    try:
        with zipfile.ZipFile(archive) as opened:
            modules = [name for name in opened.namelist() if name.endswith(".py") and "/" not in name]
            texts = (opened.open(name).read(MAX_FILE_BYTES).lower() for name in modules)
            return any(b"airflow" in text and (b"dag" in text or b"asset" in text) for text in texts)
    except Exception:  # Damaged, encrypted, or a pointer of Git LFS. Each kind of damage has its own error.
        return True
