"""A room of 24 in a live round of Pictomania, half of them on phones. Everyone draws with the Pen, the host too."""

import time

import psutil

from benchmarks.speed.bare import BareWidget
from benchmarks.speed.browsers import phones_at
from benchmarks.speed.crowd import Tally, boards_wrong, edits_lost
from benchmarks.speed.guests import laptops_at
from benchmarks.speed.hosting import Host, run_for
from benchmarks.speed.pen import STROKES, draw_bare, draw_in
from benchmarks.speed.report import alone, none_of
from benchmarks.speed.tablet import tablet
from circline.tools.gesture import Tool

_LAPTOPS, _PHONES = 11, 12
_PLAYERS = 1 + _LAPTOPS + _PHONES
_TURNS = 4
_OBJECTS = 40


def measure(folder):
    with tablet() as draw:
        pen = [process.pid for process in psutil.Process().children()]
        host = Host(folder / "host")
        with (
            laptops_at(folder, host.room.status.hosting_port, _LAPTOPS, _OBJECTS) as laptops,
            phones_at(host.room.address(), _PHONES) as phones,
        ):

            def set_going(is_going):
                laptops.set_going(is_going)
                phones.set_going(is_going)

            host.start_the_race(_OBJECTS, players=_PLAYERS)
            laptops.begin(host.scene.stage.round)
            phones.begin(host.scene.stage.round)
            strokes = [list(map(host.canvas.to_widget, stroke)) for stroke in STROKES]
            hosting = _percent_of_a_core(
                lambda: draw_in((host, set_going), Tool.PEN, strokes * _TURNS, draw), [*pen, laptops.pid, phones.pid]
            )
            run_for(2)
            # The host has filled its board, and undone each stroke.
            snapshot, edits = host.room.snapshot, 1 + 2 * len(strokes) * _TURNS
            own = Tally(snapshot.player(snapshot.me).name, edits, snapshot.boards)
            tallies = [own, *laptops.tallies(), *phones.tallies()]
            lost, wrong = edits_lost(host.ledger, tallies), boards_wrong(host.ledger, tallies)
            host.window.close_now()
        widget = BareWidget()
        bare = _percent_of_a_core(lambda: draw_bare(widget, strokes, draw), pen)
    room = f"A room of {_PLAYERS}, all drawing"
    return [
        alone(f"{room}: the host and its child processes, of one core", hosting, "%", 100, bare),
        none_of(f"{room}: strokes lost", *lost),
        none_of(f"{room}: boards that a player sees otherwise than the host", *wrong),
    ]


def _percent_of_a_core(work, left_out):
    """For this process and its children, except those that stand for the guests and the tablet."""
    family = [parent := psutil.Process(), *parent.children(recursive=True)]

    def seconds():
        times = (process.cpu_times() for process in family if process.pid not in left_out)
        return sum(each.user + each.system for each in times)

    began, used = time.monotonic(), seconds()
    work()
    return 100 * (seconds() - used) / (time.monotonic() - began)
