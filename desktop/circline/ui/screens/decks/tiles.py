"""A tile for each deck and each theme, and the place to add a deck."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from circline.ui.kit.box import Column, Row
from circline.ui.kit.button import Button, Tappable
from circline.ui.kit.label import Label
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_icon
from circline.ui.paint.shapes import outline_rounded
from circline.ui.paint.text import CENTRE, draw_text, tr
from circline.ui.screens.decks.cards import paint_card_back


class DeckTile(Tappable):
    def __init__(self, name: str, detail: str, colour: QColor, on_tap: Callable[[], object]) -> None:
        super().__init__(on_tap)
        self._name, self._detail, self._colour = name, detail, colour
        self.setAccessibleName(self._name)
        self.setAccessibleDescription(self._detail)
        self.setCheckable(True)
        self.fixed(height=68)

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        self.paint_surface(painter, rect, theme.RAISED if self.isChecked() else theme.PANEL)
        paint_card_back(painter, QRectF(self.px(16), self.px(11), self.px(34), self.px(46)), self._colour, tilt=-6)
        left, width = self.px(66), rect.width() - self.px(114)
        draw_text(painter, QRectF(left, self.px(7), width, self.px(32)), self._name, self.px(18), bold=True)
        draw_text(painter, QRectF(left, self.px(38), width, self.px(20)), self._detail, self.px(14), theme.MUTED)
        if self.isChecked():
            outline_rounded(painter, rect, theme.ACCENT, self.px(10), self.px(2))
            tick = QRectF(rect.right() - self.px(40), 0, self.px(24), rect.height())
            paint_icon(painter, tick, "tick", theme.ACCENT, 3)


class ThemeTile(Tappable):
    def __init__(self, name: str, icon: str, colour: QColor, on_tap: Callable[[], object]) -> None:
        super().__init__(on_tap)
        self._name, self._icon, self._colour = name, icon, colour
        self.setAccessibleName(name)
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        chosen = self.isChecked()
        self.paint_surface(painter, rect, self._colour if chosen else theme.PANEL)
        picture = QRectF(self.px(16), 0, self.px(56), rect.height())
        paint_icon(painter, picture, self._icon, theme.INK if chosen else self._colour, 1.6)
        caption = rect.adjusted(self.px(86), 0, -self.px(8), 0)
        draw_text(painter, caption, self._name, self.px(20), theme.INK if chosen else theme.TEXT, bold=True)


class DropZone(Column):
    def __init__(
        self, on_new: Callable[[], object], on_paste: Callable[[], object], on_open: Callable[[], object]
    ) -> None:
        paste, pick = (
            Button(tr("Paste a list"), on_paste, icon="copy"),
            Button(tr("Open a file"), on_open, icon="folder"),
        )
        super().__init__(
            Button(tr("Make a new deck"), on_new, icon="plus", size=18),
            Row((paste, 1), (pick, 1)),
            Label(tr("or drop a text file or a spreadsheet here"), 14, theme.MUTED, align=CENTRE),
            gap=10,
            pad=16,
        )
        self._lit = False

    def set_lit(self, lit: bool) -> None:
        self._lit = lit
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = self.px(2)
            painter.setPen(QPen(theme.ACCENT if self._lit else theme.EDGE, edge, Qt.PenStyle.DashLine))
            painter.setBrush(theme.faded(theme.ACCENT, 0.15 if self._lit else 0))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(edge, edge, -edge, -edge), self.px(14), self.px(14))
