"""The line along the top of a room."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from circline.present.parts.page import Bar
from circline.ui.kit.box import Column, Row
from circline.ui.kit.button import TOUCH_SIZE
from circline.ui.kit.label import Label
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.shapes import fill_rounded
from circline.ui.paint.text import CENTRE, RIGHT
from circline.ui.room.context import TONE_COLOURS, PageContext, Shows
from circline.ui.room.parts.clock import ClockWidget
from circline.ui.room.parts.controls import ButtonWidget
from circline.ui.room.slot import Slot


class BarWidget(Shows[Bar], Row):
    def __init__(self, context: PageContext, part: Bar) -> None:
        Row.__init__(self)
        self.heading, self.subheading = Label(size=16, colour=theme.INK, bold=True), Label(size=13, colour=theme.INK)
        self.prompt = Label(size=17, align=CENTRE, announced=True)
        self.figure, self._legend = Label(size=18, bold=True, align=RIGHT), Label("", 12, theme.MUTED, align=RIGHT)
        self._alerts, self._buttons, self._tools = (Slot(context, partial(ButtonWidget, size=14)) for _ in range(3))
        self._clock = Slot(context, ClockWidget)
        self._place = Row(
            Widget().fixed(10), (Column(self.heading, self.subheading, gap=0), 1), Widget().fixed(4), gap=0
        )
        score = Column(self._legend, self.figure, gap=0)
        self.add(self._place.fixed(200), (self.prompt, 1), self._alerts, self._clock, self._buttons, score, self._tools)
        self.fixed(height=TOUCH_SIZE)
        self.begin(context, part)

    def refresh(self, before: Bar | None) -> None:
        bar = self.part
        self.heading.set_text(bar.heading)
        self.subheading.set_text(bar.subheading)
        self.prompt.set_text(bar.prompt, TONE_COLOURS[bar.tone])
        self._legend.set_text(bar.legend)
        self.figure.set_text(bar.figure.text, TONE_COLOURS[bar.figure.tone])
        self._alerts.show_parts(bar.alerts)
        self._clock.show_parts([bar.clock])
        self._buttons.show_parts(bar.buttons)
        self._tools.show_parts(bar.tools)
        self.update(self._place.geometry())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            fill_rounded(painter, QRectF(self._place.geometry()), self.context.colour, self.px(10))
