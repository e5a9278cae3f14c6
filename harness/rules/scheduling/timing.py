"""The kinds of schedule under which a piece of a unit runs."""

from functools import cached_property, reduce
from operator import or_

import libcst as cst

from harness.records.units import UnitKind
from harness.rules.cst.names import Module
from harness.rules.cst.tree import dotted
from harness.rules.dag_factory.configs import dag_configs
from harness.rules.document import Document
from harness.rules.scheduling.kinds import Kind, kinds_at, kinds_of
from harness.rules.scheduling.sites import SCHEDULE_NAMES, DagSite, sites_in

ANY = Kind.OPAQUE | Kind.NONE


class Timing:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._unit = document.job.unit

    def at(self, place: cst.CSTNode | int) -> Kind:
        """For a node of a Python file, or a line of another file."""
        if isinstance(place, int):
            own = [each.kinds for each in dag_configs(self._document.text) if place in each.lines]
        else:
            own = [kinds_at(site) for site in self.sites if site.governs(place)]
        return own[0] if own else self._overall

    @cached_property
    def sites(self) -> list[DagSite]:
        return [site for module in self._modules(self._unit.files) for site in sites_in(module)]

    @cached_property
    def _overall(self) -> Kind:
        if self._unit.kind != UnitKind.DAG:
            return Kind.OPAQUE if self._unit.caller_facts.on_time_schedule else ANY
        files = self._document.job.files
        kinds = [kinds_at(site) for site in self.sites] or self._passed_to_factories()
        kinds += [each.kinds for path in files if path.endswith("ml") for each in dag_configs(files[path])]
        if not kinds:  # Then a helper builds the DAG.
            kinds = [kinds_at(site) for module in self._modules(tuple(files)) for site in sites_in(module)]
        return reduce(or_, kinds) if kinds else ANY

    def _passed_to_factories(self) -> list[Kind]:
        return [
            kinds_of(module, argument.value)
            for module in self._modules(self._unit.files)
            for argument in module.tree.find(cst.Arg)
            if dotted(argument.keyword) in SCHEDULE_NAMES
        ]

    def _modules(self, paths: tuple[str, ...]) -> list[Module]:
        files = self._document.job.files
        modules = (Module.read(path, files) for path in paths if path.endswith(".py") and path in files)
        return [module for module in modules if module]
