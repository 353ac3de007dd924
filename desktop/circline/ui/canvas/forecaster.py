"""Working out what lifting the pen would give, on another thread, so that the ink never waits for it."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from circline.present.pen_feedback import PREVIEW_MS
from circline.tools.forecast import Forecast
from circline.tools.gesture_result import GestureResult
from circline.ui.system.threads import OnMainThread

if TYPE_CHECKING:
    from circline.tools.board_editor import BoardEditor

_SHARE = 0.3
"""Of the clock's time, at most. A slow or busy laptop gets fewer forecasts, and keeps up with its pen."""


class Forecaster(QObject):
    forecast_made = Signal(object)
    """A `GestureResult`, or None when there is no gesture to forecast."""

    def __init__(self, parent: QObject, editor: "BoardEditor") -> None:
        super().__init__(parent)
        self._editor = editor
        self._is_wanted = self._is_beating = False
        self._beat = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._beat.timeout.connect(self._start)
        self._on_done: Callable[[Forecast, Future[GestureResult]], None] = OnMainThread(self._finish)

    def ask(self) -> None:
        """For one more forecast, which comes no sooner than a beat after the last."""
        self._is_wanted = True
        if not self._is_beating:
            self._is_beating = True
            self._beat.start(PREVIEW_MS)

    def _start(self) -> None:
        self._is_beating, self._is_wanted = self._is_wanted, False
        if not self._is_beating:
            return
        if (forecast := self._editor.plan_forecast(time.monotonic())) is None:
            self._beat.start(PREVIEW_MS)
            self.forecast_made.emit(None)
        else:
            _thread().submit(forecast.work_out).add_done_callback(partial(self._on_done, forecast))

    def _finish(self, forecast: Forecast, done: Future[GestureResult]) -> None:
        took_ms = 1000 * (time.monotonic() - forecast.seconds)
        self._beat.start(round(max(PREVIEW_MS, took_ms / _SHARE) - took_ms))
        if self._editor.adopt(forecast):
            self.forecast_made.emit(done.result())
        else:
            self.ask()


@cache
def _thread() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, "forecast")
