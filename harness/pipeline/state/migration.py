"""The units of a workspace and their records, as they stand."""

import hashlib
import logging
import re
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any

from harness.common.text import read_text
from harness.manager.ledger import Ledger, UnitPosition
from harness.pipeline.state.declaration import FIXERS, JOIN, QA, RUNNER, Pipeline
from harness.pipeline.storage.mirror import Mirror, files_under
from harness.pipeline.storage.store import Store
from harness.pipeline.storage.trace import Trace, TraceEvent
from harness.pipeline.storage.workspace import Workspace
from harness.records.base import Files, digest
from harness.records.briefs import MigrationSpec
from harness.records.claude import Usage
from harness.records.evidence import Evidence
from harness.records.progress import Origin, Progress
from harness.records.units import Unit

NOTHING_TO_QA = {"project", "skill", "engine", "batch_size", "claude", "isolation"}
FILE_NAME = re.compile(r"[\w-]+\.\w+")

log = logging.getLogger(__name__)


class MigrationState:
    """Every write goes through `write`, which holds a step to its declaration and saves at once."""

    def __init__(
        self,
        workspace: Workspace,
        spec: MigrationSpec,
        pipeline: Pipeline,
        units: Iterable[Unit],
        batches: dict[str, int],
        records: dict[str, Progress],
        say: Callable[[str], None],
    ) -> None:
        self.workspace = workspace
        self.spec = spec
        self.pipeline = pipeline
        self.units = {unit.path: unit for unit in units}
        self.batches = batches
        self.say = say
        self.mirror = Mirror(workspace, say)
        self.trace = Trace(workspace.trace)
        self.lock = threading.RLock()
        self.ledger = Ledger()
        self.users: dict[str, list[str]] = defaultdict(list)
        self.unreadable: dict[str, str] = {}
        """Why a unit's edited candidate could not be read."""
        self._store = Store(workspace.state)
        self._records = records
        self._legacy: dict[str, Files] = {}
        self._definers: dict[tuple[str | None, str], set[str]] = defaultdict(set)
        for unit in self.units.values():
            self._index(self[unit.path])
            for helper in unit.helpers:
                self.users[helper].append(unit.path)

    def __getitem__(self, path: str) -> Progress:
        return self._records.get(path) or Progress(path=path)

    def write(self, path: str, node: str, fields: dict[str, Any], files: Iterable[str] = ()) -> None:
        self.pipeline.check_write(node, set(fields))
        with self.lock:
            progress = self[path]
            update = {name: value for name, value in fields.items() if not name.startswith("audits.")}
            audits = {name.removeprefix("audits."): fields[name] for name in fields.keys() - update.keys()}
            update["audits"] = dict(sorted((progress.audits | audits).items()))
            self.replace(progress.model_copy(update=update))
        log.debug("%s: %s wrote %s", path, node, ", ".join(fields))
        if node != RUNNER.name or files:
            event = TraceEvent(
                unit=path,
                node=node,
                fields=tuple(fields),
                files=tuple(files),
                output=digest(fields),
                route=fields["route"].path if "route" in fields else "",
            )
            self.trace.add(event)

    def book(self, path: str, usage: Iterable[Usage]) -> None:
        """Enter in the unit's record what model calls took, each payment once."""
        with self.lock:
            booked = self[path].usage
            if new := tuple(each for each in dict.fromkeys(usage) if each not in booked):
                self.write(path, RUNNER.name, {"usage": booked + new})

    def replace(self, progress: Progress) -> None:
        with self.lock:
            if progress == Progress(path=progress.path):
                self._store.remove(progress.path)
            else:
                self._store.save(progress)
            self._records[progress.path] = progress
            if progress.path in self.units:
                self._index(progress)

    def add_helpers(self, path: str, helpers: Iterable[str]) -> None:
        """Shared units that the candidate uses and the legacy code did not."""
        unit = self.units[path]
        added = [helper for helper in helpers if helper in self.units and helper not in (path, *unit.helpers)]
        self.units[path] = unit.model_copy(update={"helpers": (*unit.helpers, *added)})
        for helper in added:
            self.users[helper].append(path)

    def legacy(self, path: str) -> Files:
        if path not in self._legacy:
            root = self.workspace.baseline
            self._legacy[path] = {name: read_text(root / name) for name in self.units[path].files}
        return self._legacy[path]

    def legacy_helpers(self, path: str) -> Files:
        return {
            name: text for helper in self.units[path].helpers for name, text in self.legacy(helper).items()
        }

    def helpers(self, path: str) -> Files:
        return {
            name: text
            for helper in self.units[path].helpers
            for name, text in (self[helper].candidate.files or self.legacy(helper)).items()
        }

    def origin(self, path: str) -> Origin:
        digests = {"legacy": digest(self.legacy(path)), "spec": self._spec_digest}
        return Origin.model_validate({name: digests[name] for name in FIXERS.reads})

    def audit_subject(self, path: str) -> str:
        return JOIN.subject(
            origin=self[path].origin, candidate=self[path].candidate, helpers=self.helpers(path)
        )

    def qa_subject(self, path: str) -> str:
        candidate = self[path].candidate.files | self.helpers(path)
        named = {name for text in candidate.values() for name in FILE_NAME.findall(text)}
        data = {name: _contents(self._data_files[name]) for name in named & self._data_files.keys()}
        return QA.subject(
            legacy=self.legacy(path),
            legacy_helpers=self.legacy_helpers(path),
            candidate_with_helpers=candidate,
            data_files=data,
            conditions=self._conditions,
        )

    def evidence(self, path: str) -> Evidence | None:
        """What QA saw, if it saw what stands now."""
        examination = self[path].examination
        return examination.evidence if examination and examination.subject == self.qa_subject(path) else None

    def sharing_dag_ids(self, path: str) -> dict[str, set[str]]:
        """The DAG ids of this file, and of the files in its folder that share one with it."""
        folder, own = self.units[path].dag_folder, self._dag_ids(path)
        with self.lock:
            named = sorted({other for dag_id in own for other in self._definers[folder, dag_id]})
        return {other: shared for other in named if (shared := self._dag_ids(other) & own)}

    def place(self, path: str) -> UnitPosition:
        return UnitPosition(self.batches[path], path)

    def _index(self, progress: Progress) -> None:
        self.ledger.enter(self.place(progress.path), progress.patterns)
        for dag_id in self._dag_ids(progress.path):
            self._definers[self.units[progress.path].dag_folder, dag_id].add(progress.path)

    def _dag_ids(self, path: str) -> set[str]:
        examination = self[path].examination
        return set(examination.evidence.target_dags) if examination else set()

    @cached_property
    def _spec_digest(self) -> str:
        return digest(self.spec)

    @cached_property
    def _conditions(self) -> str:
        """All that QA's results depend on, beyond a unit's files."""
        settings, layout = self.workspace.settings, self.workspace.settings.layout
        names = filter(None, (*layout.variables, *layout.connections, layout.airflow_cfg))
        return digest(
            settings.model_dump(exclude=NOTHING_TO_QA, exclude_defaults=True),
            self.spec.skill.allowances,
            _contents(self.workspace.baseline / name for name in names),
        )

    @cached_property
    def _data_files(self) -> dict[str, list[Path]]:
        """Files of no unit, by name. Code that names one may read it."""
        owned = {name for unit in self.units.values() for name in unit.files}
        by_name = defaultdict(list)
        for name in files_under(self.workspace.baseline):
            if name not in owned:
                by_name[PurePosixPath(name).name].append(self.workspace.baseline / name)
        return dict(by_name)


def _contents(paths: Iterable[Path]) -> list[str]:
    return [hashlib.sha256(path.read_bytes()).hexdigest() for path in paths if path.is_file()]
