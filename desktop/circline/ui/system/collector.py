"""Garbage collection on the window's thread alone.

Python collects on whichever thread happens to be allocating, and Qt crashes if a widget or a timer is deleted on any
thread but its own.
"""

import gc
import sys
from functools import cache

from PySide6.QtCore import QTimer

_INTERVAL_MS = 1000
_GROWTH = 1.05
"""A full collection takes some 30 ms, so it waits until the heap has grown by this much."""


class Collector:
    def __init__(self) -> None:
        self.is_paused = False
        self._blocks: int | None = None
        self._timer = QTimer(interval=_INTERVAL_MS)
        self._timer.timeout.connect(self.collect)

    def take_over(self) -> None:
        gc.disable()
        self._timer.start()

    def collect(self) -> None:
        if self.is_paused:
            return
        if self._blocks is not None and sys.getallocatedblocks() < _GROWTH * self._blocks:
            gc.collect(1)
        else:
            gc.collect()
            self._blocks = sys.getallocatedblocks()


@cache
def collector() -> Collector:
    """One for the life of the process."""
    return Collector()
