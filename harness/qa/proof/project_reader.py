"""Reads the files of a unit and of its helpers, with what each side's run did with them."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from harness.qa.observation import Observation
from harness.qa.proof.context_keys import Callers
from harness.qa.proof.declared_functions import declared_lines
from harness.qa.proof.python_file import PythonFile
from harness.qa.proof.python_reader import PythonReader, PythonSide
from harness.qa.proof.reading import FileReading, LineChange, changed_lines
from harness.qa.proof.references import References
from harness.qa.proof.texts import Renderings, Text, TextReader, without_comments
from harness.records.base import Files


class ObservedFiles:
    """One side."""

    def __init__(self, files: Files, observation: Observation) -> None:
        self.files, self.measured = files, observation.measured
        self.has_loaded = bool(observation.dags)
        self.renderings = Renderings(self.measured.templates)
        self.python = {
            path: PythonFile(path, text, self.measured.ran.get(path, ()))
            for path, text in files.items()
            if path.endswith(".py")
        }
        self.callers = Callers(node for file in self.python.values() for node in file.nodes)
        own = {part.removesuffix(".py") for path in self.python for part in PurePosixPath(path).parts}
        faked = {name.partition(".")[0] for name in observation.missing_modules}
        self._left_alone = (own | faked) - {"airflow"}

    def python_side(self, path: str) -> PythonSide:
        file = self.python.get(path) or PythonFile(path, "", ())
        return PythonSide(file, References(file, self.callers, self._left_alone), self.renderings)

    def text(self, path: str) -> Text:
        return Text(without_comments(path, self.files.get(path, "")), self.renderings)

    def is_untouched(self, path: str) -> bool:
        if path in self.python:
            return bool(self.python[path].statements) and path not in self.measured.ran
        return bool(self.files[path].strip()) and path not in self.measured.read


def read_file(path: str, old: ObservedFiles, new: ObservedFiles, declared: Mapping[str, str]) -> FileReading:
    macros = new.callers.macros
    if path not in new.python:
        return TextReader(old.text(path), new.text(path), macros).read(path in new.measured.read)
    file = new.python[path]
    if not file.is_readable:
        lines = changed_lines(old.files.get(path, ""), file.text) & file.written_lines
        return FileReading([LineChange(frozenset(lines), has_run=False)])
    return PythonReader(
        old.python_side(path), new.python_side(path), macros, declared_lines(file, declared)
    ).read()
