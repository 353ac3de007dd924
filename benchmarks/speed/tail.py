"""What makes the slowest pen events slow: the work that shares the main thread with them."""

import asyncio
import time
from collections import defaultdict
from functools import wraps
from statistics import median

from benchmarks.speed.hosting import with_people
from benchmarks.speed.pen import STROKES, draw_in, tail_of
from benchmarks.speed.report import noted
from benchmarks.speed.tablet import tablet
from circline.tools.gesture import Tool
from circline.ui.canvas.beat import Beat
from circline.ui.canvas.canvas import Canvas
from circline.ui.room.handle import RoomHandle
from circline.ui.room.parts.tiles import TileWidget

_TURNS = 4
_SUSPECTS = {
    "Following the pen": (Canvas, "hear"),
    "Painting my board": (Canvas, "paintEvent"),
    "A step of a forecast": (Beat, "_step"),
    "A callback of the network thread": (asyncio.Handle, "_run"),
    "Taking a snapshot from the network thread": (RoomHandle, "_take_latest"),
    "Painting another player’s board": (TileWidget, "paint_face"),
}


def measure(folder):
    spent, waits, rows = defaultdict(list), defaultdict(list), []
    for what, (owner, name) in _SUSPECTS.items():
        setattr(owner, name, _timed(getattr(owner, name), spent[what]))
    with with_people(folder, 40) as (host, set_going), tablet() as draw:
        host.start_the_race(40)
        strokes = [list(map(host.canvas.to_widget, stroke)) for stroke in STROKES]
        for _ in range(_TURNS):
            waits["at rest"] += draw_in((host, lambda _: None), Tool.PEN, strokes, draw)
        for times in spent.values():
            times.clear()
        for _ in range(_TURNS):
            waits["drawing"] += draw_in((host, set_going), Tool.PEN, strokes, draw)
        for what, times in spent.items():
            how_often = 1000 * len(times) / len(waits["drawing"])
            rows += [
                noted(f"{what}: in 1,000 events", how_often, "times"),
                noted(f"{what}: median", median(times)),
                noted(f"{what}: 99th percentile", tail_of(times)),
            ]
    for how, times in waits.items():
        rows.append(noted(f"Pen to pixel, the others {how}: 99th percentile", tail_of(times)))
    return rows


def _timed(function, milliseconds):
    @wraps(function)
    def timed(*arguments, **options):
        began = time.perf_counter()
        result = function(*arguments, **options)
        milliseconds.append(1000 * (time.perf_counter() - began))
        return result

    return timed
