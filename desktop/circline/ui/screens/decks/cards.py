"""A deck face down, and face up."""

import math
import zlib

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_icon, player_colour
from circline.ui.paint.shapes import fill_rounded, outline_rounded
from circline.ui.paint.text import CENTRE, draw_text, tr
from circline.words.deck import CARD_SIZE, Deck

_WORDS_IN_A_ROW = 5
_ROW_HEIGHT = 62
_FAN = (-2, 2, -1, 1, 0)
"""From the bottom card to the top one."""


def deck_colour(deck: Deck) -> QColor:
    return player_colour(zlib.crc32(deck.name.encode()))


def paint_card_back(painter: QPainter, rect: QRectF, colour: QColor, *, tilt: float) -> None:
    side = rect.width()
    painter.save()
    painter.translate(rect.center())
    painter.rotate(tilt)
    card = rect.translated(-rect.center())
    fill_rounded(painter, card, colour, side / 9)
    rim = side / 14
    outline_rounded(painter, card.adjusted(rim, rim, -rim, -rim), theme.faded(theme.INK, 0.35), side / 14, side / 60)
    paint_icon(painter, card.adjusted(side / 5, 0, -side / 5, 0), "logo", theme.INK)
    painter.restore()


class Fan(Widget):
    def __init__(self, colour: QColor) -> None:
        super().__init__()
        self._colour = colour

    def paintEvent(self, event: QPaintEvent) -> None:
        height = min(self.height() * 0.76, self.width() / 2.9, self.px(210))
        card = QRectF(0, 0, height * 0.72, height)
        with QPainter(self) as painter:
            for place in _FAN:
                offset = QPointF(place * height * 0.42, (place * place - 2) * height * 0.035)
                card.moveCenter(QRectF(self.rect()).center() + offset)
                paint_card_back(painter, card, self._colour.darker(100 + 16 * abs(place)), tilt=place * 9)


class WordGrid(Widget):
    """Cards one to a row, then the single words. Only the rows in view are painted, as there may be thousands."""

    def __init__(self, deck: Deck) -> None:
        super().__init__()
        self._deck = deck
        self._rows = len(deck.cards) + math.ceil(len(deck.words) / _WORDS_IN_A_ROW)
        self.setAccessibleName(tr("The words"))
        self.rezoom()

    def rezoom(self) -> None:
        self.setMinimumHeight(self._rows * self.px(_ROW_HEIGHT))
        super().rezoom()

    def paintEvent(self, event: QPaintEvent) -> None:
        height = self.px(_ROW_HEIGHT)
        with QPainter(self) as painter:
            for row in range(event.rect().top() // height, min(event.rect().bottom() // height + 1, self._rows)):
                rect = QRectF(0, row * height, self.width(), height - self.px(6))
                if row < len(self._deck.cards):
                    self._paint_card(painter, rect, row)
                else:
                    self._paint_words(painter, rect, (row - len(self._deck.cards)) * _WORDS_IN_A_ROW)

    def _paint_card(self, painter: QPainter, rect: QRectF, index: int) -> None:
        card = self._deck.cards[index]
        self._paint_paper(painter, rect, card.level)
        for word, cell in zip(card.words, self._cells(rect, CARD_SIZE), strict=True):
            self._write(painter, cell, word)

    def _paint_words(self, painter: QPainter, rect: QRectF, first: int) -> None:
        words = self._deck.words[first : first + _WORDS_IN_A_ROW]
        for word, cell in zip(words, self._cells(rect, _WORDS_IN_A_ROW), strict=False):
            self._paint_paper(painter, cell, word.level)
            if word.also:
                below = cell.adjusted(self.px(6), self.px(33), -self.px(6), -self.px(4))
                draw_text(painter, below, " · ".join(word.also[:3]), self.px(12), theme.FAINT_INK, align=CENTRE)
            self._write(painter, cell.adjusted(0, self.px(4), 0, -self.px(16)) if word.also else cell, word.word)

    def _cells(self, rect: QRectF, count: int) -> list[QRectF]:
        gap = self.px(6)
        step = (rect.width() + gap) / count
        return [QRectF(column * step, rect.top(), step - gap, rect.height()) for column in range(count)]

    def _paint_paper(self, painter: QPainter, rect: QRectF, level: int) -> None:
        """With a dot for each level."""
        fill_rounded(painter, rect, theme.PAPER, self.px(8))
        painter.setBrush(theme.GUIDE)
        for dot in range(level):
            painter.drawEllipse(rect.topLeft() + QPointF(8 + 6 * dot, 7) * self.zoom, 2 * self.zoom, 2 * self.zoom)

    def _write(self, painter: QPainter, cell: QRectF, word: str) -> None:
        inner = cell.adjusted(self.px(6), self.px(6), -self.px(6), -self.px(4))
        draw_text(painter, inner, word, self.px(15), theme.INK, bold=True, align=CENTRE)
