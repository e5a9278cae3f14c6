"""The three forms in which `check` reports."""

import json
from collections import Counter
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from harness.cli.terminal import show
from harness.common.plain import count, printable
from harness.records.evidence import Evidence, Verdict
from harness.records.settings import Settings

STYLES = {"same": "green", "differs": "red", "no baseline": "yellow"}


def verdict_of(evidence: Evidence) -> str:
    return "no baseline" if evidence.no_baseline else "differs" if evidence.differences else "same"


def show_table(found: dict[str, Evidence]) -> None:
    width = max(map(len, found))
    for path, evidence in found.items():
        coverage = str(evidence.coverage) if evidence.coverage.tasks else ""
        show(f"{verdict_of(evidence):<13}{path:<{width}}  {coverage}".rstrip(), STYLES[verdict_of(evidence)])
        for line in _problems(evidence):
            show(f"    {line}")
        reasons = Counter(check.note for check in evidence.with_verdict(Verdict.NOT_EXERCISED))
        for reason, times in reasons.items():
            show(f"    not exercised ({count(times, 'check')}): {reason}", "dim")
        for note in evidence.libraries:
            show(f"    libraries: {note.text}", "yellow")
        if evidence.stand_ins:
            show(f"    faked on both sides: {', '.join(evidence.stand_ins)}", "dim")
    tally = Counter(map(verdict_of, found.values()))
    parts = ", ".join(f"{tally[name]} {name}" for name in STYLES if tally[name])
    show(f"\n{count(len(found), 'file')}: {parts}", "bold")


def as_json(found: dict[str, Evidence], settings: Settings) -> str:
    units = [
        {
            "path": path,
            "verdict": verdict_of(evidence),
            **evidence.model_dump(mode="json", include={"no_baseline", "coverage", "stand_ins", "checks"}),
            "libraries": [note.text for note in evidence.libraries],
        }
        for path, evidence in found.items()
    ]
    versions = {"from": settings.legacy.airflow, "to": settings.target.airflow}
    return json.dumps({"version": 1, **versions, "units": units}, indent=2)


def as_junit(found: dict[str, Evidence]) -> bytes:
    failures = sum(not evidence.passed for evidence in found.values())
    suite = Element("testsuite", name="dag-harness check", tests=str(len(found)), failures=str(failures))
    for path, evidence in found.items():
        case = SubElement(suite, "testcase", classname="dag-harness", name=printable(path))
        if problems := [printable(line) for line in _problems(evidence)]:
            SubElement(case, "failure", message=problems[0]).text = "\n".join(problems)
        unproven = (f"not exercised: {check}" for check in evidence.with_verdict(Verdict.NOT_EXERCISED))
        SubElement(case, "system-out").text = "\n".join(map(printable, (str(evidence.coverage), *unproven)))
    suites = Element("testsuites")
    suites.append(suite)
    indent(suites)
    return bytes(tostring(suites, encoding="utf-8", xml_declaration=True))


def _problems(evidence: Evidence) -> list[str]:
    return [
        *filter(None, [evidence.no_baseline]),
        *(f"{check.area}: {check}" for check in evidence.differences),
    ]
