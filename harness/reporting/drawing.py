"""Where the parts of the page's task graphs and run timelines go, in pixels."""

from collections import Counter
from typing import NamedTuple

from harness.common.plain import one_line
from harness.reporting.graphs import Box, Mark, Picture, run_in_words, time_in_words

BOX_HEIGHT, ROW_PITCH, COLUMN_GAP = 42, 54, 44
LETTER_WIDTH, LONGEST_TITLE = 7.3, 36
TICK_PITCH, TIMELINE_MARGIN = 104, 90


class PlacedBox(NamedTuple):
    box: Box
    title: str
    subtitle: str
    x: int
    y: int
    width: int


class Graph(NamedTuple):
    width: int
    height: int
    boxes: list[PlacedBox]
    edges: list[tuple[str, Mark]]
    """SVG paths."""


class Bar(NamedTuple):
    lane: int
    start: int
    end: int
    fires: int
    differs: bool
    words: str


class Timeline(NamedTuple):
    width: int
    ticks: list[tuple[int, list[str]]]
    bars: list[Bar]


def graph_of(picture: Picture) -> Graph:
    """One column for each depth, centred on the tallest."""
    labels = [_labels(box) for box in picture.boxes]
    sizes, widths = Counter(box.depth for box in picture.boxes), dict[int, int]()
    for box, lines in zip(picture.boxes, labels, strict=True):
        widths[box.depth] = max(widths.get(box.depth, 0), round(max(map(len, lines)) * LETTER_WIDTH) + 20)
    lefts, right = {}, 1
    for depth in sorted(widths):
        lefts[depth], right = right, right + widths[depth] + COLUMN_GAP
    tallest, filled, placed = max(sizes.values()), Counter[int](), []
    for box, lines in zip(picture.boxes, labels, strict=True):
        row = filled[box.depth] + (tallest - sizes[box.depth]) / 2
        filled[box.depth] += 1
        placed.append(PlacedBox(box, *lines, lefts[box.depth], round(row * ROW_PITCH) + 1, widths[box.depth]))
    edges = [(_curve(placed[start], placed[end]), mark) for start, end, mark in picture.edges]
    return Graph(right - COLUMN_GAP + 1, tallest * ROW_PITCH + BOX_HEIGHT // 4, placed, edges)


def timeline_of(picture: Picture) -> Timeline:
    """Instants are evenly spaced: to scale, a shift of an hour would vanish beside a gap of a year."""
    runs = [
        (lane, pair.differs, run, [time_in_words(each or run.fires) for each in instants])
        for pair in picture.runs
        for lane, run in enumerate((pair.legacy, pair.target))
        if run and (instants := (run.interval_start, run.interval_end, run.fires))
    ]
    times = sorted({time for *_, instants in runs for time in instants})
    x_of = {time: TIMELINE_MARGIN + index * TICK_PITCH for index, time in enumerate(times)}
    words = "fires {}, logical date {}, interval {}"
    bars = [
        Bar(lane, x_of[start], x_of[end], x_of[fires], differs, words.format(*run_in_words(run)))
        for lane, differs, run, (start, end, fires) in runs
    ]
    ticks = [(x, time.split()) for time, x in x_of.items()]
    return Timeline(max(x_of.values()) + TICK_PITCH // 2, ticks, bars)


def _labels(box: Box) -> tuple[str, str]:
    mark = "" if box.mark == "same" else f" ({box.mark})"
    return one_line(box.title, LONGEST_TITLE), one_line(box.operator, LONGEST_TITLE) + mark


def _curve(start: PlacedBox, end: PlacedBox) -> str:
    x1, y1, x2, y2 = start.x + start.width, start.y + BOX_HEIGHT // 2, end.x, end.y + BOX_HEIGHT // 2
    # An edge that skips a column dips, so that it does not hide behind the boxes between.
    dip = BOX_HEIGHT * 5 // 6 if abs(x2 - x1) > COLUMN_GAP else 0
    return f"M{x1} {y1}C{x1 + COLUMN_GAP // 2} {y1 + dip} {x2 - COLUMN_GAP // 2} {y2 + dip} {x2 - 1} {y2}"
