"""Pen event to painted pixel, on the host's laptop in a live round of Pictomania."""

from collections import defaultdict
from statistics import median, quantiles

from benchmarks.speed.bare import BareWidget
from benchmarks.speed.hosting import run_for, with_computers, with_people
from benchmarks.speed.report import alone, beside
from benchmarks.speed.tablet import tablet
from circline.tools.gesture import Tool
from tests.rigs.pen import around, through

_TURNS = 4
_TOOLS = Tool.PEN, Tool.LINE
STROKES = (
    around((2000, 1500), 800, steps=900),
    through((600, 600), (3000, 800), (1800, 2400), (600, 620), steps=300),
    through((700, 2300), (2900, 1100), steps=600),
)
_LONG_STROKE = around((2000, 1500), 900, degrees=5 * 360, steps=6000)
_USUAL, _FULL, _COMPUTERS = "40 objects", "200 objects", "five computers"


def measure(folder):
    with (
        with_people(folder, 40) as usual,
        with_people(folder, 200) as full,
        with_computers(folder) as computers,
        tablet() as draw,
    ):
        rooms = {_USUAL: usual, _FULL: full, _COMPUTERS: computers}
        for name, (host, set_going) in rooms.items():
            host.start_the_race(200 if name == _FULL else 40)
            set_going(False)
        bare = {Tool.PEN: BareWidget(), Tool.LINE: BareWidget(stretching=True)}
        strokes = [list(map(usual[0].canvas.to_widget, stroke)) for stroke in STROKES]
        waits = defaultdict(list)
        for _ in range(_TURNS):
            for name, room in rooms.items():
                for tool in _TOOLS:
                    waits[name, tool] += draw_in(room, tool, strokes, draw)
                # The baseline is taken with every room at rest.
                for tool, widget in bare.items():
                    widget.raise_()
                    run_for(0.1)
                    waits["bare", tool] += draw(widget, strokes[list(rooms).index(name)])
        long = draw_in(usual, Tool.PEN, [list(map(usual[0].canvas.to_widget, _LONG_STROKE))], draw)
    return [
        *(row for tool in _TOOLS for row in _rows(tool, waits)),
        beside(
            "For scale, a bare widget that stretches a line", *(median(waits["bare", t]) for t in _TOOLS[::-1]), "ms"
        ),
        beside("For scale, the bare widget’s own 99th percentile", *_tail_and_middle(waits["bare", Tool.PEN]), "ms"),
        beside("A 6 s stroke’s last second, beside its first", *map(median, (long[-1000:], long[:1000])), "ms", 1.5),
        alone("Backlog: median wait in the last second of a 6 s stroke at 1,000 Hz", median(long[-1000:]), "ms", 1),
    ]


def draw_in(room, tool, strokes, draw):
    host, set_going = room
    host.window.raise_()
    set_going(True)
    run_for(0.2)
    canvas, waits = host.canvas, []
    canvas.choose(tool)
    for stroke in strokes:
        assert not canvas.locked, "The round has ended."
        board = canvas.editor.board
        waits += draw(canvas, stroke)
        if canvas.editor.board != board:
            canvas.undo()
        run_for(0.2)
    set_going(False)
    return waits


def _rows(tool, waits):
    bare, (tail, middle) = median(waits["bare", Tool.PEN]), _tail_and_middle(waits[_USUAL, tool])
    yield beside(f"{tool} to pixel, {_USUAL}: median", middle, bare, "ms", 4)
    yield beside(f"{tool} to pixel, {_USUAL}: 99th percentile", tail, bare, "ms", 10)
    for name in (_FULL, _COMPUTERS):
        other_tail, other_middle = _tail_and_middle(waits[name, tool])
        yield beside(f"{tool} to pixel, {name}: median", other_middle, middle, "ms", 1.5)
        yield beside(f"{tool} to pixel, {name}: 99th percentile", other_tail, tail, "ms", 1.5)


def _tail_and_middle(waits):
    return quantiles(waits, n=100)[-1], median(waits)
