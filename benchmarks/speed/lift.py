"""Pen lift to the settled shape on the screen, in a live round with 40 objects."""

from collections import defaultdict
from statistics import median

from benchmarks.speed.bare import BareWidget
from benchmarks.speed.hosting import run_for, with_people
from benchmarks.speed.report import alone, beside
from benchmarks.speed.tablet import deliver, events_for
from tests.rigs.pen import around, through

_TURNS = 15


def measure(folder):
    lifts = defaultdict(list)
    with with_people(folder, 40) as (host, set_going):
        host.start_the_race(40)
        set_going(True)
        for _ in range(_TURNS):
            for points in (100, 1000):
                triangle = through((600, 600), (3000, 800), (1800, 2400), (600, 620), steps=points // 3)
                lifts["circle", points].append(_lift(host.canvas, around((2000, 1500), 800, steps=points - 1)))
                lifts["triangle", points].append(_lift(host.canvas, triangle))
        set_going(False)
        widget = BareWidget()
        run_for(0.2)
        bare = median(_time_release(widget, list(map(host.canvas.to_widget, triangle))) for _ in range(_TURNS))
    rows = []
    for kind in ("circle", "triangle"):
        long, short = median(lifts[kind, 1000]), median(lifts[kind, 100])
        rows += [
            beside(f"Lift to a settled {kind} of 1,000 points", long, bare, "ms"),
            alone("Its growth from 100 points", long / short, "times", 3),
        ]
    return rows


def _lift(canvas, stroke):
    count = canvas.editor.board.count
    milliseconds = _time_release(canvas, list(map(canvas.to_widget, stroke)))
    assert canvas.editor.board.count > count, "The stroke was refused."
    canvas.undo()
    run_for(0.05)
    return milliseconds


def _time_release(widget, stroke):
    *held, release = events_for(widget, stroke)
    lifted = deliver(widget, held)
    return 1000 * (deliver(widget, [release]) - lifted)
