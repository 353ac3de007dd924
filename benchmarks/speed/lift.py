"""Pen lift to the settled shape on the screen, in a live round with 40 objects."""

from collections import defaultdict
from statistics import median

from benchmarks.speed.hosting import run_for, with_people
from benchmarks.speed.report import beside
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
    return [
        beside(
            f"Lift to settled {kind}, 1,000 points beside 100", *(median(lifts[kind, n]) for n in (1000, 100)), "ms", 3
        )
        for kind in ("circle", "triangle")
    ]


def _lift(canvas, stroke):
    *held, release = events_for(canvas, list(map(canvas.to_widget, stroke)))
    count = canvas.editor.board.count
    lifted = deliver(canvas, held)
    milliseconds = 1000 * (deliver(canvas, [release]) - lifted)
    assert canvas.editor.board.count > count, "The stroke was refused."
    canvas.undo()
    run_for(0.05)
    return milliseconds
