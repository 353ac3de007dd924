"""The time that is left."""

import math
import time

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter, QPaintEvent

from circline.present.parts.controls import Clock
from circline.present.parts.page import Cue
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.shapes import fill_rounded
from circline.ui.paint.text import CENTRE, draw_text
from circline.ui.room.context import PageContext, Shows


class ClockWidget(Shows[Clock], Widget):
    def __init__(self, context: PageContext, part: Clock) -> None:
        Widget.__init__(self)
        self.seconds = -1
        self._ticker = QTimer(self, interval=200)
        self._ticker.timeout.connect(self._tick)
        self._ticker.start()
        self.fixed(76, 40)
        self.begin(context, part)

    def refresh(self, before: Clock | None) -> None:
        self._tick()

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, colour = (theme.BAD, theme.INK) if self._is_urgent() else (theme.PANEL, theme.TEXT)
        with QPainter(self) as painter:
            fill_rounded(painter, QRectF(self.rect()), fill, self.height() / 2)
            draw_text(painter, self.rect(), self._text(), self.px(20), colour, bold=True, align=CENTRE)

    def _tick(self) -> None:
        room = self.context.room
        if (seconds := math.ceil(room.snapshot.seconds_left(time.monotonic()))) != self.seconds:
            self.seconds = seconds
            self.setAccessibleName(f"{self.part.label}: {self._text()}")
            self.update()
            if seconds and self._is_urgent():
                room.play(Cue.TICK)

    def _is_urgent(self) -> bool:
        return self.part.urgent_from is not None and self.seconds <= self.part.urgent_from

    def _text(self) -> str:
        return f"{self.seconds // 60}:{self.seconds % 60:02d}"
