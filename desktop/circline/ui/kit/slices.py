"""Doing long work between frames. A thread would not help, as Python's own work holds the interpreter."""

import time
from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer

from circline.steps import CountedSteps

T = TypeVar("T")

_SLICE_SECONDS = 0.012


class SlicedWork(QTimer, Generic[T]):
    """It runs from `start` until it is done or stopped, or its owner is discarded."""

    def __init__(
        self,
        owner: QObject,
        steps: CountedSteps[T],
        on_progress: Callable[[float], object],
        on_done: Callable[[T], object],
    ) -> None:
        super().__init__(owner)
        self._steps, self._on_progress, self._on_done = steps, on_progress, on_done
        # Each slice asks for the next, so that a step that fails is not tried again.
        self.setSingleShot(True)
        self.timeout.connect(self._work)

    def _work(self) -> None:
        deadline = time.monotonic() + _SLICE_SECONDS
        try:
            while time.monotonic() < deadline:
                self._on_progress(next(self._steps))
        except StopIteration as end:
            self._on_done(end.value)
        else:
            self.start()
