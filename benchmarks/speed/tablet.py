"""A pen that reports 1,000 times a second from another process, whether or not the window keeps up."""

import os
import struct
import time
from contextlib import contextmanager

from PySide6.QtCore import QEventLoop, QSocketNotifier
from PySide6.QtWidgets import QApplication

from benchmarks.speed.sandbox import elsewhere
from tests.rigs.pen import NONE, PLAIN, TIP, _tablet_event

_STAMP = struct.Struct("d")
_INTERVAL = 0.001


def events_for(widget, points):
    """A press, a move for each further point, and a release. Made beforehand, so that making them is not timed."""
    moves = (_tablet_event(widget, "move", point, "pen", 0.6, NONE, TIP, PLAIN) for point in points[1:])
    press = _tablet_event(widget, "press", points[0], "pen", 0.6, TIP, TIP, PLAIN)
    return [press, *moves, _tablet_event(widget, "release", points[-1], "pen", 0, TIP, NONE, PLAIN)]


def deliver(widget, events):
    """Returns the time at which they had been painted and handed to the X server."""
    for event in events:
        QApplication.sendEvent(widget, event)
    # Twice, as the event loop would: what was posted may ask for the paint.
    QApplication.sendPostedEvents()
    QApplication.sendPostedEvents()
    return time.monotonic()


@contextmanager
def tablet():
    """Yields a function that draws one stroke, and returns each move's milliseconds from report to paint.

    It adds the time of each report to the list `reported`, if given one.
    """

    def draw(widget, points, reported=None):
        press, *moves, release = events_for(widget, points)
        waits, loop = [], QEventLoop()

        def hear():
            # Like a platform plugin, this delivers every report that is waiting before anything is painted.
            stamps = os.read(pipe.fileno(), 4096 * _STAMP.size)
            painted = deliver(widget, moves[len(waits) : len(waits) + len(stamps) // _STAMP.size])
            waits.extend(1000 * (painted - stamp) for (stamp,) in _STAMP.iter_unpack(stamps))
            if reported is not None:
                reported.extend(stamp for (stamp,) in _STAMP.iter_unpack(stamps))
            if len(waits) == len(moves):
                loop.quit()

        notifier = QSocketNotifier(pipe.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(hear)
        deliver(widget, [press])
        pipe.send(len(moves))
        loop.exec()
        notifier.setEnabled(False)
        deliver(widget, [release])
        return waits

    with elsewhere(_report) as pipe:
        yield draw


def _report(pipe):
    while True:
        count, began = pipe.recv(), time.monotonic()
        for number in range(1, count + 1):
            time.sleep(max(began + number * _INTERVAL - time.monotonic(), 0))
            os.write(pipe.fileno(), _STAMP.pack(time.monotonic()))
