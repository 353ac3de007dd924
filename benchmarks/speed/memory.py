"""Memory at home and hosting six players, with every process that the app starts."""

import time
from functools import partial

from benchmarks.speed.browsers import phones_at
from benchmarks.speed.footprint import footprint
from benchmarks.speed.guests import five_guests
from benchmarks.speed.launch import empty_window, home_screen
from benchmarks.speed.lone_host import lone_host
from benchmarks.speed.report import beside, noted
from circline.net.interfaces import LOOPBACK
from circline.room.ports import Address


def measure(folder):
    empty = at_rest(empty_window)
    rooms = {"five laptops": _with_laptops, "five computers": _with_computers, "five phones": _with_phones}
    # Compiling takes memory, which an installed app is spared.
    for room in rooms.values():
        room(folder / "compiling" / room.__name__)
    rows = [beside("Memory on the home screen", at_rest(partial(home_screen, folder)), empty, "MB", 1.6)]
    for guests, room in rooms.items():
        total, children = room(folder / guests)
        rows += [
            beside(f"Memory hosting six in mid-round, with {guests}", total, empty, "MB", 2.4),
            noted(f"Of that, child processes, with {guests}", children, "MB"),
        ]
    return rows


def at_rest(start):
    """Megabytes of the second launch, which has nothing to compile."""
    for _ in range(2):
        with start() as process:
            time.sleep(2)
            assert process.poll() is None, process.stderr.read()
            taken = footprint(process.pid).total
    return taken


def _with_laptops(folder):
    with lone_host(folder / "host") as host, five_guests(folder, host.port, 40) as set_going:
        host.round_id()
        set_going(True)
        host.play(0)
        return footprint(host.pid)


def _with_computers(folder):
    with lone_host(folder, computers=5) as host:
        host.round_id()
        host.play(0)
        return footprint(host.pid)


def _with_phones(folder):
    with lone_host(folder) as host, phones_at(Address(LOOPBACK, host.port), 5) as phones:
        phones.begin(host.round_id())
        phones.set_going(True)
        host.play(0)
        return footprint(host.pid)
