"""Painting cards, face down and face up."""

import zlib

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent

from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_icon, player_colour
from circline.ui.paint.shapes import fill_rounded, outline_rounded
from circline.ui.paint.text import CENTRE, SMALLEST_TEXT, draw_text, text_size
from circline.words.deck import CARD_SIZE, Card, Deck, Word

_LEVEL_COLOURS = {1: 2, 2: 0, 3: 3, 4: 5}
"""Among the players' colours: green, blue, pink and orange."""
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
        with QPainter(self) as painter:
            paint_fan(painter, QRectF(self.rect()), self._colour, self.zoom)


def paint_fan(painter: QPainter, room: QRectF, colour: QColor, zoom: float) -> None:
    height = min(room.height() * 0.76, room.width() / 2.9, 210 * zoom)
    card = QRectF(0, 0, height * 0.72, height)
    for place in _FAN:
        card.moveCenter(room.center() + QPointF(place * height * 0.42, (place * place - 2) * height * 0.035))
        paint_card_back(painter, card, colour.darker(100 + 16 * abs(place)), tilt=place * 9)


def paint_entry(painter: QPainter, rect: QRectF, entry: Card | Word, zoom: float, *, selected: bool) -> None:
    """A slip of paper, with a tab in its level's colour and a dot for each level."""
    fill_rounded(painter, rect, theme.ACCENT if selected else theme.PAPER, 10 * zoom)
    tab = QRectF(rect.left() + 4 * zoom, rect.top() + 4 * zoom, 13 * zoom, rect.height() - 8 * zoom)
    fill_rounded(painter, tab, theme.PAPER if selected else player_colour(_LEVEL_COLOURS[entry.level]), 6.5 * zoom)
    painter.setBrush(theme.INK)
    for dot in range(entry.level):
        painter.drawEllipse(tab.center() + QPointF(0, 9 * zoom * (dot - (entry.level - 1) / 2)), 2.4 * zoom, 2.4 * zoom)
    face = rect.adjusted(20 * zoom, 3 * zoom, -4 * zoom, -3 * zoom)
    if isinstance(entry, Card):
        _write_card(painter, face, entry, zoom)
    elif entry.also:
        write_legibly(painter, face.adjusted(0, 2 * zoom, 0, -19 * zoom), entry.word, 17, zoom, theme.INK, bold=True)
        below = face.adjusted(0, face.height() - 21 * zoom, 0, -2 * zoom)
        write_legibly(painter, below, " · ".join(entry.also), 13, zoom, theme.INK if selected else theme.FAINT_INK)
    else:
        write_legibly(painter, face, entry.word, 17, zoom, theme.INK, bold=True)


def write_legibly(
    painter: QPainter, rect: QRectF, text: str, size: float, zoom: float, colour: QColor, *, bold: bool = False
) -> None:
    """Centred. Text that would have to shrink too far is cut short instead."""
    smallest, width = max(round(SMALLEST_TEXT * zoom), SMALLEST_TEXT), int(rect.width()) - 2
    needed_width, needed_height = text_size(text, smallest, bold=bold, width=width)
    if needed_width > width or needed_height > rect.height():
        text = QFontMetrics(theme.font(smallest, bold=bold)).elidedText(text, Qt.TextElideMode.ElideRight, width)
        size = 0
    draw_text(painter, rect, text, max(size * zoom, smallest), colour, bold=bold, align=CENTRE)


def _write_card(painter: QPainter, face: QRectF, card: Card, zoom: float) -> None:
    step = face.width() / CARD_SIZE
    for place, word in enumerate(card.words):
        cell = QRectF(face.left() + place * step, face.top(), step, face.height())
        if place:
            rule = QRectF(cell.left(), cell.top() + 10 * zoom, zoom, cell.height() - 20 * zoom)
            painter.fillRect(rule, theme.faded(theme.INK, 0.2))
        write_legibly(painter, cell.adjusted(4 * zoom, 0, -4 * zoom, 0), word, 15, zoom, theme.INK, bold=True)
