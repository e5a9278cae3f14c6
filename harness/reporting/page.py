"""One self-contained HTML page for a whole migration."""

import base64
import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from harness.records.dossier import Dossier, State
from harness.records.evidence import Verdict
from harness.reporting import diffs, drawing, graphs, plain, summary, totals
from harness.reporting.root_causes import rank


def render_page(project: str, dossiers: Sequence[Dossier]) -> str:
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
    script, causes = _asset("page.js"), rank(dossiers)
    return environment.get_template("page.html").render(
        project=project,
        dossiers=dossiers,
        states=Counter(dossier.state for dossier in dossiers),
        causes=causes,
        cause_numbers={cause.root: number for number, cause in enumerate(causes)},
        search_words=_search_words,
        style=_asset("page.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _asset(name: str) -> Markup:
    return Markup((files(__package__) / "assets" / name).read_text(encoding="utf-8"))


def _visible(value: object) -> object:
    return plain.printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _prose(text: str, longest: int = 600) -> Markup:
    """Code spans, and nothing else, become markup."""
    parts = re.split(r"`([^`]+)`", plain.one_line(text, longest))
    return Markup().join(
        Markup("<code>%s</code>") % part if odd % 2 else part for odd, part in enumerate(parts)
    )


def _search_words(dossier: Dossier) -> str:
    dags = dossier.evidence.legacy_dags | dossier.evidence.target_dags if dossier.evidence else {}
    words = (
        *dossier.unit.files,
        *dags,
        *(word for dag in dags.values() for task in dag.operators.items() for word in task),
        *(change.rule for change in dossier.candidate.review.changes),
        *(cause.root for cause in dossier.causes),
    )
    return " ".join(dict.fromkeys(words)).lower()
