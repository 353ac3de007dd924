"""Bytes on the wire for each of six players whose Pens never pause: both directions, with every header."""

import time

import psutil

from benchmarks.speed.guests import pen_stroke, seated_guests, start_the_race
from benchmarks.speed.report import alone
from benchmarks.speed.sandbox import headless_host, wait_until

_PLAYERS = 6
_SECONDS = 6


def measure(folder):
    return [alone(f"Network per player, {n} objects a board", _kilobytes(folder, n), "kB/s", 30) for n in (40, 200)]


def _kilobytes(folder, objects):
    with headless_host(_PLAYERS) as port, seated_guests(folder, _PLAYERS, port, objects, pen_stroke) as guests:
        start_the_race(guests)
        wait_until(lambda: all(guest.board.count == objects and not guest.snapshot.in_flight for guest in guests))
        before = _loopback_bytes()
        for guest in guests:
            guest.is_drawing = True
        time.sleep(_SECONDS)
        return (_loopback_bytes() - before) / _PLAYERS / _SECONDS / 1000


def _loopback_bytes():
    return psutil.net_io_counters(pernic=True)["lo"].bytes_sent
