"""One self-contained HTML page for a whole migration."""

import base64
import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from harness.common import plain
from harness.records.evidence import Verdict
from harness.records.status import State, UnitStatus
from harness.reporting import diffs, drawing, graphs, summary, totals
from harness.reporting.masked import masked_status
from harness.reporting.root_causes import rank


def render_page(project: str, statuses: Sequence[UnitStatus]) -> str:
    statuses = [masked_status(status) for status in statuses]
    environment = Environment(
        loader=PackageLoader(__package__, "assets"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_visible,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"prose": _prose, "count": plain.count, "one_line": plain.one_line}
    environment.globals |= {"diffs": diffs, "drawing": drawing, "graphs": graphs, "summary": summary}
    environment.globals |= {"totals": totals, "State": State, "Verdict": Verdict}
    script, causes = _asset("page.js"), rank(statuses)
    return environment.get_template("page.html").render(
        project=project,
        statuses=statuses,
        states=Counter(status.state for status in statuses),
        causes=causes,
        cause_numbers={cause.root: number for number, cause in enumerate(causes)},
        gist=_gist,
        search_words=_search_words,
        style=_asset("page.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _asset(name: str) -> Markup:
    return Markup((files(__package__) / "assets" / name).read_text(encoding="utf-8"))


def _visible(value: object) -> object:
    if isinstance(value, str) and not isinstance(value, Markup):
        return plain.printable(value)
    return value


def _prose(text: str, longest: int = 600) -> Markup:
    """Code spans, and nothing else, become markup."""
    parts = re.split(r"`([^`]+)`", plain.one_line(text, longest))
    parts[1::2] = [Markup("<code>%s</code>") % span for span in parts[1::2]]
    return Markup().join(parts)


def _gist(status: UnitStatus) -> str:
    """What the list says of a unit before it is opened."""
    if status.causes:
        return _prose(status.causes[0].root)
    if status.evidence and status.evidence.coverage.tasks:
        return f"{status.evidence.coverage}; {status.proof.in_brief}"
    return status.proof.in_brief if status.evidence else ""


def _search_words(status: UnitStatus) -> str:
    words = list(status.unit.files)
    if status.evidence:
        dags = status.evidence.legacy_dags | status.evidence.target_dags
        words += dags.keys()
        for dag in dags.values():
            for task_id, operator in dag.operators.items():
                words += [task_id, operator]
    words += [change.rule for change in status.candidate.review.changes]
    words += [cause.root for cause in status.causes]
    return " ".join(dict.fromkeys(words)).lower()
