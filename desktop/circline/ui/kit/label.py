"""Plain text, icons and players' marks."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from circline.ui.kit.accessibility import announce
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_badge, paint_icon
from circline.ui.paint.text import LEFT, draw_text, text_size

if TYPE_CHECKING:
    from circline.room.model.players import Player


class Label(Widget):
    """One line that shrinks when it must, or with `wrap` a paragraph that asks for the height it needs.

    A screen reader says an `announced` one whenever it changes.
    """

    def __init__(
        self,
        text: str = "",
        size: float = 16,
        colour: QColor = theme.TEXT,
        *,
        bold: bool = False,
        align: Qt.AlignmentFlag = LEFT,
        wrap: bool = False,
        announced: bool = False,
        elide: bool = False,
    ) -> None:
        super().__init__()
        self._size, self._colour, self._bold, self._align = size, colour, bold, align
        self.text, self._announced, self._elide = text, announced, elide
        self.setAccessibleName(text)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(wrap)
        self.setSizePolicy(policy)

    def set_text(self, text: str, colour: QColor | None = None) -> None:
        if colour is not None and colour != self._colour:
            self._colour = colour
            self.update()
        if text != self.text:
            self.text = text
            self.setAccessibleName(text)
            if self._announced:
                announce(self, text)
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        width, height = text_size(self.text, self.px(self._size), bold=self._bold)
        return QSize(min(width + 2, self.px(400)) if self.hasHeightForWidth() else width + 2, height)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, text_size("", self.px(self._size), bold=self._bold)[1])

    def heightForWidth(self, width: int) -> int:
        return text_size(self.text, self.px(self._size), bold=self._bold, width=width)[1]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            size = self.px(self._size)
            draw_text(
                painter,
                self.rect(),
                self.text,
                size,
                self._colour,
                bold=self._bold,
                align=self._align,
                elide=self._elide,
            )


class Icon(Widget):
    def __init__(self, name: str, size: float = 24, colour: QColor = theme.TEXT, weight: float = 2) -> None:
        super().__init__()
        self._name, self._colour, self._weight = name, colour, weight
        self.fixed(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_icon(painter, QRectF(self.rect()), self._name, self._colour, self._weight)


class Mark(Widget):
    def __init__(self, player: "Player", size: float = 28) -> None:
        super().__init__()
        self._player = player
        self.fixed(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_badge(painter, QRectF(self.rect()), self._player)
