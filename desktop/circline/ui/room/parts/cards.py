"""Cards, as columns of seven numbered words."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent

from circline.present.parts.boards import Cards, CardWord
from circline.ui.kit.button import Tappable
from circline.ui.kit.zoom import Widget, Zooming
from circline.ui.paint import theme
from circline.ui.paint.shapes import fill_rounded
from circline.ui.paint.text import CENTRE, draw_text
from circline.ui.room.context import PageContext, Shows
from circline.ui.room.painters import paint_token, square
from circline.words.deck import CARD_SIZE

_NUMBERS_WIDTH = 34
_GAP = 6
_SMALLEST_PAGE, _TIGHT_ROW, _ROOMY_ROW = 576, 23, 32


class WordPlace(NamedTuple):
    card: int
    number: int


class WordButton(Tappable):
    """It lies over a word that the table has painted."""

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        if self.underMouse():
            fill_rounded(painter, rect, theme.faded(theme.ACCENT, 0.25), self.px(8))


class CardsWidget(Shows[Cards], Widget):
    def __init__(self, context: PageContext, part: Cards, size: float, *, tappable: bool = False) -> None:
        Widget.__init__(self)
        self._size = size
        self.buttons = {place: WordButton(partial(self._pick, place)) for place in _places(part) if tappable}
        for button in self.buttons.values():
            button.setParent(self)
            # The digits do by keyboard what 42 tab stops would do badly.
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.begin(context, part)

    def refresh(self, before: Cards | None) -> None:
        for place, button in self.buttons.items():
            button.setAccessibleName(f"{place.number}. {self._word(place).text}")
        self.setAccessibleName("; ".join(", ".join(word.text for word in card) for card in self.part.cards))
        self.update()

    def share_height(self, page_height: int) -> None:
        """Take tight rows on the smallest page, and half of what a taller one has to spare."""
        if isinstance(window := self.window(), Zooming):
            self.set_zoom(window.zoom)
        spare = max(page_height / self.zoom - _SMALLEST_PAGE, 0)
        self.fixed(height=CARD_SIZE * min(_TIGHT_ROW + spare / 2 / CARD_SIZE, _ROOMY_ROW))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rezoom()

    def rezoom(self) -> None:
        for place, button in self.buttons.items():
            button.setGeometry(self._cell(place))
        super().rezoom()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for card in range(1, len(self.part.cards) + 1):
                column = self._cell(WordPlace(card, 1)).united(self._cell(WordPlace(card, CARD_SIZE)))
                fill_rounded(painter, QRectF(column), theme.PANEL, self.px(10))
            for place in _places(self.part):
                if event.rect().intersects(self._cell(place)):
                    self._paint_word(painter, place)
            for number in range(1, CARD_SIZE + 1):
                row = QRectF(self._cell(WordPlace(1, number)))
                spot = square(QPointF(self.px(14), row.center().y()), min(row.height() - 2, self.px(28)))
                if number in self.part.spent:
                    draw_text(painter, spot, str(number), spot.height() * 0.56, theme.SPENT, align=CENTRE)
                else:
                    paint_token(painter, spot, number, theme.MUTED)

    def _paint_word(self, painter: QPainter, place: WordPlace) -> None:
        cell, is_mine = QRectF(self._cell(place)), self._word(place).is_mine
        spent = place.number in self.part.spent
        if is_mine:
            fill_rounded(painter, cell.adjusted(2, 1, -2, -1), theme.ACCENT, self.px(7))
        elif self.buttons and not spent:
            fill_rounded(painter, cell.adjusted(2, 2, -2, -2), theme.RAISED, self.px(8))
        colour = theme.INK if is_mine else theme.SPENT if spent else theme.TEXT
        inset = self.px(3) if cell.height() > self.px(40) else 0
        line = cell.adjusted(self.px(12), inset, -self.px(6), -inset)
        draw_text(painter, line, self._word(place).text, self.px(self._size), colour, bold=is_mine)

    def _word(self, place: WordPlace) -> CardWord:
        return self.part.cards[place.card - 1][place.number - 1]

    def _pick(self, place: WordPlace) -> None:
        self.context.perform_unless_slipped(self._word(place).action)

    def _cell(self, place: WordPlace) -> QRect:
        left, gap = self.px(_NUMBERS_WIDTH), self.px(_GAP)
        width, height = (self.width() - left + gap) // len(self.part.cards), self.height() // CARD_SIZE
        return QRect(left + (place.card - 1) * width, (place.number - 1) * height, width - gap, height)


def _places(part: Cards) -> list[WordPlace]:
    return [WordPlace(card, number) for card in range(1, len(part.cards) + 1) for number in range(1, CARD_SIZE + 1)]
