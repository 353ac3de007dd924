"""CPU time while nothing moves."""

import time

import psutil

from benchmarks.speed.browsers import phones_at
from benchmarks.speed.guests import five_guests
from benchmarks.speed.report import alone
from benchmarks.speed.sandbox import circline
from circline.net.interfaces import LOOPBACK
from circline.net.join_code import PORTS
from circline.room.ports import Address

_SETTLING_SECONDS = 4
_SECONDS = 10


def measure(folder):
    with circline("--no-intro") as app:
        home = _percent(app)
    with (
        circline("host", "--bots", 2, "--port", PORTS[0]) as app,
        five_guests(folder, PORTS[0], 0),
        phones_at(Address(LOOPBACK, PORTS[0]), 2),
    ):
        lobby = _percent(app)
    return [
        alone("CPU at home", home, "%", 1),
        alone("CPU in a lobby of six laptops, two phones and two computers", lobby, "%", 1),
    ]


def _percent(app):
    """Of one core, for the app and every process that it has started."""
    time.sleep(_SETTLING_SECONDS)
    assert app.poll() is None, app.stderr.read()
    processes = [parent := psutil.Process(app.pid), *parent.children(recursive=True)]
    for process in processes:
        process.cpu_percent()
    time.sleep(_SECONDS)
    return sum(process.cpu_percent() for process in processes)
