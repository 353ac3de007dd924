"""Doing a slow job again and again without holding up the pen.

The job's steps run between the window's events. On a thread, it would keep the processor or Python's lock from the
window for milliseconds at a time.
"""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer

from circline.steps import Steps
from circline.ui.system.threads import is_alive

_REST_MS = 1
"""Between steps, so that a pen's report never waits for two."""
_SHARE = 0.5
"""Of the clock's time, at most. A slow or busy laptop does the job less often, and keeps up with its pen."""


class Beat(QObject):
    def __init__(self, parent: QObject, job: Callable[[], Steps[None]], interval_ms: int) -> None:
        super().__init__(parent)
        self._job, self._interval_ms = job, interval_ms
        self._steps: Steps[None] | None = None
        self._began = 0.0
        self._is_wanted = self._is_going = False
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._step)

    def ask(self) -> None:
        """For the job to be done once more, no sooner than an interval after it last began."""
        self._is_wanted = True
        if not self._is_going:
            self._go_on_in(self._interval_ms)

    def end_rest(self) -> None:
        """A report has just been painted, so a step now has the most time before the next one."""
        if self._steps is not None:
            self._timer.start(0)

    def _step(self) -> None:
        # A job that raises leaves the beat at rest, and not stuck.
        steps, self._steps, self._is_going = self._steps, None, False
        if steps is None:
            if not self._is_wanted:
                return
            steps, self._began, self._is_wanted = self._job(), time.monotonic(), False
        try:
            next(steps)
        except StopIteration:
            took_ms = 1000 * (time.monotonic() - self._began)
            self._go_on_in(round(max(self._interval_ms, took_ms / _SHARE) - took_ms))
        else:
            self._steps = steps
            self._go_on_in(_REST_MS)

    def _go_on_in(self, milliseconds: int) -> None:
        self._is_going = True
        self._timer.start(milliseconds)


class Chores(QObject):
    """Calls that are made at once, or on a beat and one to a step while the player is drawing."""

    def __init__(self, parent: QObject, interval_ms: int) -> None:
        super().__init__(parent)
        self.is_drawing: Callable[[], bool] = lambda: False
        self._waiting: dict[Callable[[], None], QObject] = {}
        self._beat = Beat(self, self._catch_up, interval_ms)

    def do(self, owner: QObject, chore: Callable[[], None]) -> None:
        """One that is waiting already is done only once, and not at all if its owner has been discarded by then."""
        if self.is_drawing():
            self._waiting[chore] = owner
            self._beat.ask()
        else:
            chore()

    def _catch_up(self) -> Steps[None]:
        while self._waiting:
            chore = next(iter(self._waiting))
            if is_alive(self._waiting.pop(chore)):
                chore()
                yield
