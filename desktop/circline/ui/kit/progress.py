"""Showing how far a long job has come."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAccessible, QColor, QMouseEvent, QPainter, QPaintEvent

from circline.ui.kit.box import SPRING, Row
from circline.ui.kit.button import Button
from circline.ui.kit.sheet import Sheet
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.shapes import fill_rounded
from circline.ui.paint.text import tr


class ProgressSheet(Sheet):
    """Cancelling dismisses it."""

    def __init__(self, title: str) -> None:
        self.bar = ProgressBar().fixed(height=14)
        super().__init__(title, self.bar, Row(SPRING, Button(tr("Cancel"), self.dismiss)), width=480)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A stray tap beside the sheet does not cancel."""


class ProgressBar(Widget):
    role = QAccessible.Role.ProgressBar
    share = 0.0
    _colour = theme.ACCENT

    def show_share(self, share: float, colour: QColor = theme.ACCENT) -> None:
        self.share, self._colour = share, colour
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            radius = self.height() / 2
            fill_rounded(painter, QRectF(self.rect()), theme.NIGHT, radius)
            fill_rounded(painter, QRectF(0, 0, self.width() * self.share, self.height()), self._colour, radius)
