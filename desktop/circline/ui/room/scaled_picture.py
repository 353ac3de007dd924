"""Pictures that are laid out once, at one size, and scaled to whatever room they get."""

import math
import time
from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from circline.ui.kit.zoom import Widget
from circline.ui.paint.text import transcript

_FRAME_MS = 20


class ScaledPicture(Widget):
    def __init__(self, width: float, height: float, paint: Callable[[QPainter, QRectF], None]) -> None:
        super().__init__()
        self._area, self._paint = QRectF(0, 0, width, height), paint
        self._began, self._length, self._speed = 0.0, 0.0, 1.0
        self._frames = QTimer(self, interval=_FRAME_MS)
        self._frames.timeout.connect(self._next_frame)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def animate(self, seconds: float, speed: float) -> None:
        """Start again from the first frame. At infinite speed only the last is shown."""
        self._began, self._length, self._speed = time.monotonic(), seconds, speed
        self._frames.start()
        self.update()

    def progress(self, start: float, length: float, *, eased: bool = True) -> float:
        """From 0 to 1, for a movement that begins `start` seconds into the animation."""
        share = min(max((self._elapsed() - start) / length, 0), 1)
        return share * share * (3 - 2 * share) if eased else share

    def sizeHint(self) -> QSize:
        return QSize(self.px(self._area.width() / 4), self.px(self._area.height() / 4))

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / self._area.width(), self.height() / self._area.height())
        with QPainter(self) as painter, transcript() as texts:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center() - self._area.center() * scale)
            painter.scale(scale, scale)
            self._paint(painter, self._area)
        # A screen reader gets what the eye gets, once the numbers have stopped counting.
        if not self._frames.isActive():
            self.setAccessibleName(", ".join(texts))

    def _elapsed(self) -> float:
        moving = self._frames.isActive() and math.isfinite(self._speed)
        return (time.monotonic() - self._began) * self._speed if moving else math.inf

    def _next_frame(self) -> None:
        if self._elapsed() >= self._length:
            self._frames.stop()
        self.update()
