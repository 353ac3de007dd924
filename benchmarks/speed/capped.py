"""A 1,000 Hz pen on a slow laptop: the app, with all its threads, gets a quarter of one core."""

import os
import signal
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from benchmarks.speed.bare import BareWidget
from benchmarks.speed.hosting import with_people
from benchmarks.speed.pen import STROKES, draw_bare, draw_in, tail_of
from benchmarks.speed.report import beside
from benchmarks.speed.sandbox import elsewhere
from benchmarks.speed.tablet import tablet
from circline.tools.gesture import Tool

_TURNS = 2
_TOOLS = Tool.PEN, Tool.LINE
_RUNNING, _STOPPED = 0.010, 0.030


def measure(folder):
    waits = defaultdict(list)
    with with_people(folder, 40) as room, tablet() as draw:
        room[0].start_the_race(40)
        bare, strokes = BareWidget(), [list(map(room[0].canvas.to_widget, stroke)) for stroke in STROKES]
        with _quarter_of_a_core():
            for _ in range(_TURNS):
                for tool in _TOOLS:
                    waits[tool] += draw_in(room, tool, strokes, draw)
                waits[bare] += draw_bare(bare, strokes, draw)
    return [
        beside(
            f"{tool} to pixel on a quarter of a core: 99th percentile",
            *map(tail_of, (waits[tool], waits[bare])),
            "ms",
            2,
        )
        for tool in _TOOLS
    ]


@contextmanager
def _quarter_of_a_core():
    with elsewhere(_ration, os.getpid()) as pipe:
        pipe.recv()
        # Threads that start later inherit it.
        for thread in Path("/proc/self/task").iterdir():
            os.sched_setaffinity(int(thread.name), {min(os.sched_getaffinity(0))})
        try:
            yield
        finally:
            pipe.send("enough")
            pipe.recv()


def _ration(pipe, process):
    pipe.send("ready")
    while not pipe.poll(0):
        time.sleep(_RUNNING)
        os.kill(process, signal.SIGSTOP)
        time.sleep(_STOPPED)
        os.kill(process, signal.SIGCONT)
    pipe.send("done")
