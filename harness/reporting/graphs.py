"""Both sides of a DAG as one diagram: its tasks and edges, and its next runs."""

import re
from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime
from graphlib import CycleError, TopologicalSorter
from itertools import zip_longest
from typing import Literal, NamedTuple

from harness.common.plain import count, one_line
from harness.records.evidence import DagOutline, Evidence, ScheduledRun

Mark = Literal["same", "differs", "added", "removed"]
SeenOn = Literal["both", "legacy", "target"]

MOST_BOXES = 30
MOST_RUNS = 4
MOST_DAGS = 5
MERMAID_ARROWS = {"same": "-->", "added": "== added ==>", "removed": "-. removed .->"}
MERMAID_STYLES = {
    "differs": "fill:#fff1c2,stroke:#9a6700,color:#1f2328",
    "added": "fill:#dafbe1,stroke:#1a7f37,color:#1f2328",
    "removed": "fill:#ffebe9,stroke:#cf222e,color:#1f2328,stroke-dasharray:4",
}


class Box(NamedTuple):
    """One task, or several in a summarised graph."""

    title: str
    operator: str
    mark: Mark
    depth: int


class RunPair(NamedTuple):
    number: int
    legacy: ScheduledRun | None
    target: ScheduledRun | None

    @property
    def differs(self) -> bool:
        return run_in_words(self.legacy) != run_in_words(self.target)


class DagDiagram(NamedTuple):
    dag_id: str
    tasks: int
    boxes: list[Box]
    edges: list[tuple[int, int, Mark]]
    runs: list[RunPair]
    seen_on: SeenOn

    @property
    def caption(self) -> str:
        caption = count(self.tasks, "task")
        if len(self.boxes) < self.tasks:
            caption += ", summarised"
        if self.seen_on != "both":
            caption += f"; seen on the {self.seen_on} side only"
        return caption


def diagrams_of(evidence: Evidence | None) -> list[DagDiagram]:
    """Those that differ come first."""
    if not evidence:
        return []
    differing = defaultdict(set)
    for check in evidence.differences:
        differing[check.dag_id].add(check.task_id)
    ids = sorted(evidence.legacy_dags | evidence.target_dags, key=lambda each: (each not in differing, each))
    return [_diagram(dag_id, evidence, differing[dag_id]) for dag_id in ids[:MOST_DAGS]]


def undrawn(evidence: Evidence) -> str:
    rest = len(evidence.legacy_dags | evidence.target_dags) - MOST_DAGS
    return f"Not drawn: {count(rest, 'more DAG')} of this file." if rest > 0 else ""


def mermaid(diagram: DagDiagram) -> str:
    lines = ["flowchart LR"]
    lines += [f"  t{number}{_mermaid_box(box)}" for number, box in enumerate(diagram.boxes)]
    lines += [f"  t{start} {MERMAID_ARROWS[mark]} t{end}" for start, end, mark in diagram.edges]
    used = {box.mark for box in diagram.boxes}
    lines += [f"  classDef {mark} {css}" for mark, css in MERMAID_STYLES.items() if mark in used]
    return "\n".join(lines)


def run_in_words(run: ScheduledRun | None) -> tuple[str, str, str]:
    """When it fires, its logical date and its data interval."""
    if not run:
        return "no run", "", ""
    return (
        time_in_words(run.fires),
        time_in_words(run.logical_date),
        f"{time_in_words(run.interval_start)} to {time_in_words(run.interval_end)}",
    )


def time_in_words(iso: str | None) -> str:
    if not iso:
        return "none"
    moment = datetime.fromisoformat(iso).astimezone(UTC)
    return moment.isoformat(" ", "seconds" if moment.second else "minutes").removesuffix("+00:00")


def _diagram(dag_id: str, evidence: Evidence, differing: set[str | None]) -> DagDiagram:
    legacy, target = evidence.legacy_dags.get(dag_id), evidence.target_dags.get(dag_id)
    # A DAG that only one side has is compared with itself, so that nothing in it is marked.
    old = legacy or evidence.target_dags[dag_id]
    new = target or evidence.legacy_dags[dag_id]
    old_edges, new_edges = set(old.edges), set(new.edges)
    edges = {edge: _mark(edge in old_edges, edge in new_edges) for edge in sorted(old_edges | new_edges)}
    tasks = _tasks(old, new, differing)
    rewired = {task for edge in old_edges ^ new_edges for task in edge}
    groups = _grouped(tasks, rewired)
    box_of = {task: number for number, group in enumerate(groups) for task in group}
    between = {
        (box_of[start], box_of[end], mark)
        for (start, end), mark in edges.items()
        if start in box_of and end in box_of and box_of[start] != box_of[end]
    }
    boxes = [_merged([tasks[task] for task in group]) for group in groups]
    runs = _runs_to_show(legacy.runs if legacy else (), target.runs if target else ())
    return DagDiagram(dag_id, len(tasks), boxes, sorted(between), runs, _seen_on(legacy, target))


def _seen_on(legacy: DagOutline | None, target: DagOutline | None) -> SeenOn:
    if legacy and target:
        return "both"
    return "legacy" if legacy else "target"


def _runs_to_show(legacy: tuple[ScheduledRun, ...], target: tuple[ScheduledRun, ...]) -> list[RunPair]:
    """The first ones, unless later ones differ."""
    pairs = [RunPair(number, *pair) for number, pair in enumerate(zip_longest(legacy, target), 1)]
    differing_first = sorted(pairs, key=lambda pair: not pair.differs)
    return sorted(differing_first[:MOST_RUNS], key=lambda pair: pair.number)


def _tasks(old: DagOutline, new: DagOutline, differing: set[str | None]) -> dict[str, Box]:
    operators = old.operators | new.operators
    depths = _depths(new.edges + old.edges) or _depths(new.edges)
    boxes = {}
    for task in sorted(operators, key=lambda task: (depths.get(task, 0), task)):
        mark = _mark(task in old.operators, task in new.operators)
        if mark == "same" and task in differing:
            mark = "differs"
        boxes[task] = Box(task, operators[task].rpartition(".")[2], mark, depths.get(task, 0))
    return boxes


def _depths(edges: tuple[tuple[str, str], ...]) -> dict[str, int]:
    """Nothing for a cycle, which the two sides form together when an edge was turned round."""
    upstream = defaultdict(list)
    for start, end in edges:
        upstream[end].append(start)
    depths: dict[str, int] = {}
    try:
        for task in TopologicalSorter(upstream).static_order():
            depths[task] = max((depths[other] + 1 for other in upstream.get(task, ())), default=0)
    except CycleError:
        return {}
    return depths


def _grouped(tasks: dict[str, Box], rewired: set[str]) -> list[list[str]]:
    """The finest grouping that fits. The first few tasks that differ always keep a box of their own."""
    notable = [task for task, box in tasks.items() if box.mark != "same" or task in rewired]
    alone = set(notable[: MOST_BOXES // 3])
    stride = max((box.depth for box in tasks.values()), default=0) // (MOST_BOXES // 3) + 1
    keys: tuple[Callable[[Box], object], ...] = (
        lambda box: box.title,
        lambda box: (box.depth, box.operator),
        lambda box: box.depth,
        lambda box: box.depth // stride,
    )
    for key in keys:
        groups = defaultdict(list)
        for task, box in tasks.items():
            group = task if task in alone else (key(box), box.mark)
            groups[group].append(task)
        if len(groups) <= MOST_BOXES:
            break
    return list(groups.values())


def _merged(boxes: list[Box]) -> Box:
    first, operators = boxes[0], {box.operator for box in boxes}
    if len(boxes) == 1:
        return first
    return first._replace(
        title=f"{one_line(first.title, 24)} and {len(boxes) - 1} more",
        operator=first.operator if len(operators) == 1 else count(len(operators), "operator"),
    )


def _mark(before: bool, after: bool) -> Mark:
    if before == after:
        return "same"
    return "removed" if before else "added"


def _mermaid_box(box: Box) -> str:
    texts = [text for text in (box.title, box.operator) if text]
    css_class = ""
    if box.mark != "same":
        texts.append(f"({box.mark})")
        css_class = f":::{box.mark}"
    label = "<br/>".join(map(_label, texts))
    return f'["{label}"]{css_class}'


def _label(text: str) -> str:
    # Mermaid reads labels as Markdown and HTML; its own numeric entities are inert in both.
    unsafe = r"[^\w .,()-]|(?<![^\W_])_|_(?![^\W_])|^-|(?<=\d)[.)](?= )"
    return re.sub(unsafe, lambda found: f"#{ord(found[0])};", one_line(text, 60))
