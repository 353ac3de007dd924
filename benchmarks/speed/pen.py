"""Pen event to painted pixel, on the host's laptop in a live round of Pictomania."""

from collections import defaultdict
from statistics import median, quantiles

from benchmarks.speed.bare import BareWidget
from benchmarks.speed.hosting import run_for, with_computers, with_people
from benchmarks.speed.report import alone, beside
from benchmarks.speed.tablet import tablet
from circline.tools.gesture import Tool
from tests.rigs.pen import around, through

_TURNS = 3
_TOOLS = Tool.PEN, Tool.LINE
STROKES = (
    around((2000, 1500), 800, steps=900),
    through((600, 600), (3000, 800), (1800, 2400), (600, 620), steps=300),
    through((700, 2300), (2900, 1100), steps=600),
)
_LONG_STROKE = around((2000, 1500), 900, degrees=5 * 360, steps=6000)
_USUAL, _FULL, _COMPUTERS = "40 objects", "200 objects", "five computers"


def measure(folder):
    rooms = {_USUAL: with_people(folder, 40), _FULL: with_people(folder, 200), _COMPUTERS: with_computers(folder)}
    rows = []
    with tablet() as draw:
        for name, opening in rooms.items():
            with opening as room:
                rows += _measure_in(room, name, draw)
    return rows


def _measure_in(room, name, draw):
    host, _ = room
    host.start_the_race(200 if name == _FULL else 40)
    bare, waits = BareWidget(), defaultdict(list)
    strokes = [list(map(host.canvas.to_widget, stroke)) for stroke in STROKES]
    # Stroke by stroke, so that the machine's changes of speed reach the baseline too.
    for stroke in strokes * _TURNS:
        for tool in _TOOLS:
            waits[tool] += draw_in(room, tool, [stroke], draw)
        waits[bare] += draw_bare(bare, [stroke], draw)
    baseline = median(waits[bare])
    for tool in _TOOLS:
        middle, slowest = (1.5, 8) if (name, tool) == (_USUAL, Tool.PEN) else (2.5, 10)
        yield beside(f"{tool} to pixel, {name}: median", median(waits[tool]), baseline, "ms", middle)
        yield beside(f"{tool} to pixel, {name}: 99th percentile", tail_of(waits[tool]), baseline, "ms", slowest)
    if name == _USUAL:
        yield beside("For scale, the bare widget’s own 99th percentile", tail_of(waits[bare]), baseline, "ms")
        long = draw_in(room, Tool.PEN, [list(map(host.canvas.to_widget, _LONG_STROKE))], draw)
        yield alone("Backlog: median wait in the last second of a 6 s stroke", median(long[-1000:]), "ms", 1, baseline)
    bare.close()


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


def draw_bare(widget, strokes, draw):
    """Call it while the room is at rest."""
    widget.raise_()
    run_for(0.2)
    return [wait for stroke in strokes for wait in draw(widget, stroke)]


def tail_of(waits):
    return quantiles(waits, n=100)[-1]
