"""Twelve phones that draw with the Pen and never pause, in a live round of Pictomania on the host's laptop."""

from statistics import median

from benchmarks.speed.bare import BareWidget
from benchmarks.speed.browsers import phones_at
from benchmarks.speed.crowd import edits_lost
from benchmarks.speed.hosting import Host, run_for
from benchmarks.speed.pen import STROKES, draw_bare, draw_in, tail_of
from benchmarks.speed.report import alone, beside, none_of, noted
from benchmarks.speed.tablet import tablet
from circline.tools.gesture import Tool

_PHONES = 12
_TURNS = 3
_LAST_STROKE_SECONDS = 0.8
"""A phone that is told to rest finishes its stroke first."""


def measure(folder):
    host = Host(folder / "host")
    with phones_at(host.room.address(), _PHONES) as phones, tablet() as draw:
        host.start_the_race(40, players=1 + _PHONES)
        phones.begin(host.scene.stage.round)
        strokes = [list(map(host.canvas.to_widget, stroke)) for stroke in STROKES]
        widget, bare, resting, busy = BareWidget(), [], [], []
        for _ in range(_TURNS):
            resting += draw_in((host, lambda _: None), Tool.PEN, strokes, draw)
            busy += draw_in((host, phones.set_going), Tool.PEN, strokes, draw)
            run_for(_LAST_STROKE_SECONDS)
            bare += draw_bare(widget, strokes, draw)
        run_for(1)
        tallies = phones.tallies()
        lost = edits_lost(host.ledger, tallies)
    host.window.close_now()
    waits = [wait for tally in tallies for wait in tally.waits]
    lift, pen = (
        f"A phone’s lift settles, {_PHONES} phones drawing",
        f"The host’s Pen to pixel, {_PHONES} phones drawing",
    )
    return [
        alone(f"{lift}: median", median(waits), "ms", 30),
        noted(f"{lift}: 99th percentile", tail_of(waits)),
        none_of("Phones’ strokes that were not answered, or did not reach the host’s board", *lost),
        beside(f"{pen}: median", median(busy), median(bare), "ms"),
        alone("Its growth from when they rest", median(busy) / median(resting), "times", 1.5),
        beside(f"{pen}: 99th percentile", tail_of(busy), median(bare), "ms"),
        alone("Its growth from when they rest", tail_of(busy) / tail_of(resting), "times", 1.5),
    ]
