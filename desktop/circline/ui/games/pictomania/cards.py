"""The six cards, as columns of seven numbered words."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent

from circline.games.pictomania.values import CARDS, Cards, Secret
from circline.ui.kit.button import Tappable
from circline.ui.kit.zoom import Widget, Zooming
from circline.ui.paint import theme
from circline.ui.paint.shapes import fill_rounded
from circline.ui.paint.text import CENTRE, draw_text
from circline.ui.room.painters import paint_token, square
from circline.words.deck import CARD_SIZE

_NUMBERS_WIDTH = 34
_GAP = 6
_SMALLEST_PAGE, _TIGHT_ROW, _ROOMY_ROW = 576, 23, 32


class WordButton(Tappable):
    """It lies over a word that the table has painted."""

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        if self.underMouse():
            fill_rounded(painter, rect, theme.faded(theme.ACCENT, 0.25), self.px(8))


class CardTable(Widget):
    def __init__(self, cards: Cards, size: float, on_pick: Callable[[Secret], object] | None = None) -> None:
        super().__init__()
        self._cards, self._size = cards, size
        self._spent: frozenset[int] = frozenset()
        self._mine: Secret | None = None
        self.buttons: dict[Secret, WordButton] = {}
        if on_pick is not None:
            self.buttons = {place: WordButton(partial(on_pick, place)) for place in _places()}
        for place, button in self.buttons.items():
            button.setParent(self)
            button.setAccessibleName(f"{place.number}. {place.word(cards).text}")
            # The digits do by keyboard what 42 tab stops would do badly.
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName("; ".join(", ".join(word.text for word in card) for card in cards))

    def mark(self, spent: Collection[int], mine: Secret | None) -> None:
        dimmed = frozenset(spent) | ({mine.number} if mine else frozenset())
        if (dimmed, mine) != (self._spent, self._mine):
            self._spent, self._mine = dimmed, mine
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
            for card in range(1, CARDS + 1):
                column = self._cell(Secret(card, 1)).united(self._cell(Secret(card, CARD_SIZE)))
                fill_rounded(painter, QRectF(column), theme.PANEL, self.px(10))
            for place in _places():
                if event.rect().intersects(self._cell(place)):
                    self._paint_word(painter, place)
            for number in range(1, CARD_SIZE + 1):
                row = QRectF(self._cell(Secret(1, number)))
                spot = square(QPointF(self.px(14), row.center().y()), min(row.height() - 2, self.px(28)))
                if number in self._spent:
                    draw_text(painter, spot, str(number), spot.height() * 0.56, theme.SPENT, align=CENTRE)
                else:
                    paint_token(painter, spot, number, theme.MUTED)

    def _paint_word(self, painter: QPainter, place: Secret) -> None:
        cell, is_mine = QRectF(self._cell(place)), place == self._mine
        spent = place.number in self._spent
        if is_mine:
            fill_rounded(painter, cell.adjusted(2, 1, -2, -1), theme.ACCENT, self.px(7))
        elif self.buttons and not spent:
            fill_rounded(painter, cell.adjusted(2, 2, -2, -2), theme.RAISED, self.px(8))
        colour = theme.INK if is_mine else theme.SPENT if spent else theme.TEXT
        inset = self.px(3) if cell.height() > self.px(40) else 0
        line = cell.adjusted(self.px(12), inset, -self.px(6), -inset)
        draw_text(painter, line, place.word(self._cards).text, self.px(self._size), colour, bold=is_mine)

    def _cell(self, place: Secret) -> QRect:
        left, gap = self.px(_NUMBERS_WIDTH), self.px(_GAP)
        width, height = (self.width() - left + gap) // CARDS, self.height() // CARD_SIZE
        return QRect(left + (place.card - 1) * width, (place.number - 1) * height, width - gap, height)


def _places() -> list[Secret]:
    return [Secret(card, number) for card in range(1, CARDS + 1) for number in range(1, CARD_SIZE + 1)]
